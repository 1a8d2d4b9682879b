# Places, people and peoples in the names of foods. Names are matched in lower case, and written with these capitals.
properNames:
  [Aleppo, American, Asian, Black Forest, Brussels, Caesar, Cajun, Calabrian, Canadian, Castelvetrano, Chinese, Concord, Creole, Cuban,
   Cumberland, Danish, Dijon, Earl Grey, English, French, Fresno, Genoa, German, Grana Padano, Granny Smith, Greek, Hawaiian, Indian, Irish,
   Italian, Jamaican, Japanese, Kalamata, Kashmiri, Korean, Lincolnshire, Marcona, Marmite, Medjool, Mexican, Meyer, Milano, Monterey Jack, Moroccan, Nutella, Oaxaca,
   Old Bay, Parma, Persian, Polish, Portuguese, Red Leicester, Russian, Sichuan, Sicilian, Spanish, Stilton, Swedish, Swiss, Thai,
   Thousand Island, Turkish, Urfa, Vietnamese, Wensleydale, Worcestershire, Yorkshire]
