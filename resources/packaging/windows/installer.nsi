; Installs for one user, and so needs no administrator. make-packages defines VERSION, TREE, ICON,
; OUT, and REMOVALS, a file with a line for each file and folder of TREE.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include MUI2.nsh
!include LogicLib.nsh

!define NAME "Parallax Lab"
!define PROGRAM "$INSTDIR\parallax-lab.exe"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\ParallaxLab"
!define EXTENSION "Software\Classes\.parallax"
!define TYPE "ParallaxLab.File"

Name "${NAME}"
OutFile "${OUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "GNU GPL, version 3 or later"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${NSISDIR}/Contrib/Graphics/Wizard/nsis3-metro.bmp"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Korean

LangString FileType ${LANG_ENGLISH} "Parallax Lab file"
LangString FileType ${LANG_PORTUGUESEBR} "Arquivo do Parallax Lab"
LangString FileType ${LANG_KOREAN} "Parallax Lab 파일"
LangString IsRunning ${LANG_ENGLISH} "Parallax Lab is running. Save your work and close it first."
LangString IsRunning ${LANG_PORTUGUESEBR} "O Parallax Lab está aberto. Salve seu trabalho e feche-o primeiro."
LangString IsRunning ${LANG_KOREAN} "Parallax Lab이 실행 중입니다. 작업을 저장하고 먼저 닫아 주세요."

; Windows keeps the files of a running program from being replaced or deleted. All three of ours
; load this one.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsRunning)" /SD IDCANCEL IDRETRY`
            Abort "$(IsRunning)"
        ${EndIf}
    ${Loop}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
    !insertmacro WaitUntilClosed
    ; An earlier version knows which files were its own.
    ${If} ${FileExists} "${PROGRAM}"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${TREE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS" ; Where the shortcut starts, and so where files are first saved.
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${EXTENSION}" "" "${TYPE}"
    WriteRegStr HKCU "Software\Classes\${TYPE}" "" "$(FileType)"
    WriteRegStr HKCU "Software\Classes\${TYPE}\DefaultIcon" "" '"${PROGRAM}",0'
    WriteRegStr HKCU "Software\Classes\${TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${LISTING}" Publisher "The Parallax Lab developers"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

; Only what was installed goes: the user's files, settings and progress stay.
Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"

    ; A copy in another folder may have taken these over since.
    ReadRegStr $0 HKCU "${LISTING}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\${NAME}.lnk"
        ReadRegStr $0 HKCU "${EXTENSION}" ""
        ${If} $0 == "${TYPE}"
            DeleteRegKey HKCU "${EXTENSION}"
        ${EndIf}
        DeleteRegKey HKCU "Software\Classes\${TYPE}"
        DeleteRegKey HKCU "${LISTING}"
        !insertmacro AnnounceFileTypes
    ${EndIf}
SectionEnd
