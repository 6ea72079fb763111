; Triptych.exe starts the studio, so that menus and "Open with" show its name and icon.
!include version.nsh
!include FileFunc.nsh
Icon "${ICON}"
SilentInstall silent

Section
  ${GetParameters} $0
  Exec '"$EXEDIR\runtime\pythonw.exe" -m studio $0'
SectionEnd
