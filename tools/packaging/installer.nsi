; Installs for one user. It touches neither the author's files nor the studio's data folder.
!include version.nsh
!include MUI2.nsh
!include WinVer.nsh

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Triptych"
!define PROGRAM "$INSTDIR\Triptych.exe"

SetCompressor /SOLID lzma
SetCompressorDictSize 64
InstallDir "$LOCALAPPDATA\Programs\Triptych"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE French

!macro Text NAME ENGLISH RUSSIAN FRENCH
  LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
  LangString ${NAME} ${LANG_RUSSIAN} "${RUSSIAN}"
  LangString ${NAME} ${LANG_FRENCH} "${FRENCH}"
!macroend

!insertmacro Text IsRunning "Triptych is running. Save your work and close it first." \
  "Triptych запущен. Сохраните работу и закройте его." \
  "Triptych est ouvert. Enregistrez votre travail, puis fermez-le."
!insertmacro Text TooOld "Triptych needs Windows 10 or later." \
  "Для Triptych нужна Windows 10 или новее." "Triptych demande Windows 10 ou plus récent."
!insertmacro Text DataStays "Triptych will be removed. Your files, settings and earlier versions stay." \
  "Triptych будет удалён. Ваши файлы, настройки и прежние версии останутся." \
  "Triptych va être supprimé. Vos fichiers, réglages et versions antérieures sont conservés."
!insertmacro Text Package "SIGame package" "Пакет SIGame" "Paquet SIGame"
!insertmacro Text Level "zwadrax level" "Уровень zwadrax" "Niveau zwadrax"
!insertmacro Text Solution "zwadrax solution" "Решение zwadrax" "Solution zwadrax"
!insertmacro Text Story "Donjon FI story" "История Donjon FI" "Histoire Donjon FI"
!insertmacro Text Save "Donjon FI save" "Сохранение Donjon FI" "Sauvegarde Donjon FI"

!macro ForEachType ACTION
  !insertmacro ${ACTION} siq Package
  !insertmacro ${ACTION} zwl Level
  !insertmacro ${ACTION} zws Solution
  !insertmacro ${ACTION} djn Story
  !insertmacro ${ACTION} sol Save
  !insertmacro ${ACTION} rec Save
!macroend

; A type that another program has keeps it, and only gains Triptych under "Open with".
!macro Associate SUFFIX TITLE
  WriteRegStr HKCU "${CLASSES}\Triptych.${SUFFIX}" "" "$(${TITLE})"
  WriteRegStr HKCU "${CLASSES}\Triptych.${SUFFIX}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\Triptych.${SUFFIX}\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegStr HKCU "${CLASSES}\.${SUFFIX}\OpenWithProgids" "Triptych.${SUFFIX}" ""
  ReadRegStr $0 HKCR ".${SUFFIX}" ""
  ReadRegStr $1 HKCU "${CLASSES}\.${SUFFIX}" ""
  ${If} "$0$1" == ""
    WriteRegStr HKCU "${CLASSES}\.${SUFFIX}" "" "Triptych.${SUFFIX}"
  ${EndIf}
!macroend

!macro Dissociate SUFFIX TITLE
  DeleteRegKey HKCU "${CLASSES}\Triptych.${SUFFIX}"
  DeleteRegValue HKCU "${CLASSES}\.${SUFFIX}\OpenWithProgids" "Triptych.${SUFFIX}"
  ReadRegStr $0 HKCU "${CLASSES}\.${SUFFIX}" ""
  ${If} $0 == "Triptych.${SUFFIX}"
    DeleteRegValue HKCU "${CLASSES}\.${SUFFIX}" ""
  ${EndIf}
!macroend

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "$INSTDIR\runtime\${FILE}"
    ClearErrors
    FileOpen $0 "$INSTDIR\runtime\${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfCmd} MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsRunning)" /SD IDCANCEL IDCANCEL ${||} Abort ${|}
  ${Loop}
!macroend

; Only our own folders go, since an author may have saved beside them.
!macro RemoveProgram
  !insertmacro WaitUntilClosed pythonw.exe
  !insertmacro WaitUntilClosed python.exe
  ${If} ${FileExists} "${PROGRAM}"
    RMDir /r "$INSTDIR\runtime"
    RMDir /r "$INSTDIR\licences"
  ${EndIf}
!macroend

!macro RefreshExplorer
  System::Call "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${STAGE}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  SetOutPath "$DOCUMENTS" ; the shortcut's working folder
  CreateShortcut "$SMPROGRAMS\Triptych.lnk" "${PROGRAM}"
  WriteRegStr HKCU "${ENTRY}" "DisplayName" "Triptych"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "${PROGRAM}"
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" $0
  !insertmacro ForEachType Associate
  !insertmacro RefreshExplorer
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "${PROGRAM}"
  Delete "$INSTDIR\triptych-cli.cmd"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Triptych.lnk"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro ForEachType Dissociate
  !insertmacro RefreshExplorer
SectionEnd
