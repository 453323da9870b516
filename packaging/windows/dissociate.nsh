DeleteRegKey HKCR ".decant"
DeleteRegKey HKCR ".decant-model"
DeleteRegKey HKCR "Decant.File"
