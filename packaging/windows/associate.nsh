WriteRegStr HKCR ".decant" "" "Decant.File"
WriteRegStr HKCR ".decant-model" "" "Decant.File"
WriteRegStr HKCR "Decant.File" "" "Decant analysis or model"
WriteRegStr HKCR "Decant.File\DefaultIcon" "" "$INSTDIR\bin\decant.exe,0"
WriteRegStr HKCR "Decant.File\shell\open\command" "" '"$INSTDIR\bin\decant.exe" "%1"'
