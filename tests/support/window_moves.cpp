#include "tests/support/window_moves.h"

#include <QGuiApplication>
#include <QWindow>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#elif QT_CONFIG(xcb)
#include <xcb/xcb.h>
#endif

#include <array>
#include <cstdlib>
#include <memory>

namespace parallax::test {

void moveByDevicePixels(QWindow& window, QPoint move)
{
#ifdef Q_OS_WIN
    const auto handle = reinterpret_cast<HWND>(window.winId());
    RECT frame{};
    GetWindowRect(handle, &frame);
    SetWindowPos(handle, nullptr, frame.left + move.x(), frame.top + move.y(), 0, 0,
                 SWP_NOSIZE | SWP_NOZORDER);
#elif QT_CONFIG(xcb)
    xcb_connection_t* server =
        qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection();
    const auto id = static_cast<xcb_window_t>(window.winId());
    const std::unique_ptr<xcb_get_geometry_reply_t, decltype(&std::free)> now(
        xcb_get_geometry_reply(server, xcb_get_geometry(server, id), nullptr), &std::free);
    const std::array place{now->x + move.x(), now->y + move.y()};
    xcb_configure_window(server, id, XCB_CONFIG_WINDOW_X | XCB_CONFIG_WINDOW_Y, place.data());
    xcb_flush(server);
#else
    window.setPosition(window.position() + (move / window.devicePixelRatio()));
#endif
}

} // namespace parallax::test
