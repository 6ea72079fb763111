; What the launcher and the installer share. windows.py defines VERSION, STAGE, ICON and TARGET.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
Name "Triptych"
OutFile "${TARGET}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=1033 "ProductName" "Triptych"
VIAddVersionKey /LANG=1033 "FileDescription" "Triptych"
VIAddVersionKey /LANG=1033 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=1033 "LegalCopyright" "See the folder of licences"
