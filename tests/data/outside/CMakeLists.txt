# Somebody else's renderer. With REPOSITORY it fetches the library, and otherwise it finds it.
cmake_minimum_required(VERSION 3.25)
project(Outside LANGUAGES CXX)

if(REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(ParallaxLab GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${TAG})
    FetchContent_MakeAvailable(ParallaxLab)
else()
    find_package(ParallaxLab 0.1 REQUIRED)
endif()

add_executable(outside outside.cpp)
target_link_libraries(outside PRIVATE ParallaxLab::core)
