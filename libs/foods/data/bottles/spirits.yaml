# Percent by volume. A pair is the American bottling, then the one sold elsewhere.
bourbon: { Buffalo Trace: [45, 40], Maker's Mark: 45, Maker's 46: 47, Maker's Mark 46: 47, Jim Beam: 40, Jim Beam White: 40, Wild Turkey: 40.5, Wild Turkey 81: 40.5, Wild Turkey 101: 50.5, Wild Turkey Rare Breed: 58.4, Wild Turkey Longbranch: 43, Woodford Reserve: [45.2, 43.2], Four Roses: 40, Four Roses Small Batch: 45, Four Roses Single Barrel: 50, Bulleit: 45, Elijah Craig: 47, Elijah Craig Small Batch: 47, Evan Williams: 43, Evan Williams Black: 43, Knob Creek: 50, Old Forester: 43, Old Forester 1920: 57.5, Old Grand Dad: 40, Old Grand Dad 114: 57, Weller Special Reserve: 45, Weller Antique: 53.5, Eagle Rare: 45, Basil Hayden: 40, Booker's: 63, Blanton's: 46.5, Henry McKenna 10: 50, Angel's Envy: 43.3, Old Crow: 40, Larceny: 46, Michter's Bourbon: 45.7, Baker's Bourbon: 53.5, Russell's Reserve: 45 }
rye whiskey: { Rittenhouse: 50, Old Overholt: 43, Sazerac Rye: 45, WhistlePig 10: 50, WhistlePig PiggyBack: 48.3, Templeton: 40, Pikesville: 55, Dad's Hat: 45, High West Double Rye: 46, Bulleit Rye: 45, Wild Turkey Rye: 40.5, Wild Turkey 101 Rye: 50.5, Michter's Rye: 42.4, Knob Creek Rye: 50, Woodford Reserve Rye: 45.2, Jim Beam Rye: 40, George Dickel Rye: 45, Jack Daniel's Rye: 45, Sagamore: 41.5 }
tennessee whiskey: { Jack Daniel's: 40, Jack Daniel's Old No 7: 40, Jack Daniel's Single Barrel: [47, 45], Gentleman Jack: 40, George Dickel 12: 45, Uncle Nearest 1856: 50, Uncle Nearest 1884: 46.5 }
scotch: { Dewar's: 40, Dewar's White: 40, Dewar's White Label: 40, Famous Grouse: 40, Johnnie Walker: 40, Johnnie Walker Red: 40, Johnnie Walker Black: 40, Johnnie Walker Red Label: 40, Johnnie Walker Black Label: 40, Johnnie Walker Green: 43, Johnnie Walker Blue: 40, Chivas Regal: 40, Chivas: 40, Monkey Shoulder: [43, 40], Cutty Sark: 40, Ballantine's: 40, J&B: 40, Great King Street: 43, Whyte & Mackay: 40, Naked Malt: 43, Buchanan's: 40 }
single malt scotch: { Macallan: [43, 40], Glenlivet: 40, Glenfiddich: 40, Glenmorangie: [43, 40], Balvenie: [43, 40], Balvenie DoubleWood: [43, 40], Highland Park: [43, 40], Aberlour: 40, Auchentoshan: 40, Dalmore: 40, Oban: 43, Oban 14: 43, Springbank: 46, Glenfarclas 12: 43, Glenfarclas 105: 60, Glendronach: 43, Dalwhinnie: 43, Dalwhinnie 15: 43, Cragganmore: 40, Clynelish: 46, Clynelish 14: 46, Old Pulteney: [43, 40], Cardhu: 40, Bunnahabhain: 46.3, Aberfeldy: 40, Glenkinchie: 43 }
islay scotch: { Laphroaig: [43, 40], Laphroaig Quarter Cask: 48, Lagavulin: 43, Lagavulin 16: 43, Lagavulin 8: 48, Ardbeg: 46, Ardbeg Uigeadail: 54.2, Ardbeg Wee Beastie: 47.4, Bowmore: 40, Caol Ila: 43, Talisker: 45.8, Peat Monster: 46, Bruichladdich: 50, Kilchoman: 46, Port Charlotte: 50 }
irish whiskey: { Jameson: 40, Jameson Black Barrel: 40, Bushmills: 40, Black Bush: 40, Redbreast: 40, Tullamore Dew: 40, Teeling: 46, Connemara: 40, Green Spot: 40, Roe & Co: 45, Kilbeggan: 40 }
canadian whisky: { Canadian Club: 40, Crown Royal: 40, Crown Royal Black: 45, Seagram's VO: 40, Black Velvet: 40, Lot 40: 43 }
japanese whisky: { Yamazaki: 43, Hibiki: 43, Hakushu: 43, Suntory Toki: 43, Toki: 43, Nikka From the Barrel: 51.4, Nikka Coffey Grain: 45, Nikka Days: 40 }
blended whiskey: { Seagram's 7: 40 }
corn whiskey: { Mellow Corn: 50 }
flavored whiskey: { Crown Royal Apple: 35, Crown Royal Peach: 35, Crown Royal Vanilla: 35, Crown Royal Blackberry: 35, Jack Daniel's Apple: 35, Tennessee Apple: 35, Jim Beam Apple: 32.5, Jim Beam Peach: 32.5, Red Stag: 32.5, Jameson Orange: 30, Jameson Cold Brew: 30 }
gin: { Beefeater: [44, 40], Beefeater 24: 45, Tanqueray: [47.3, 41.3], Tanqueray No Ten: 47.3, Tanqueray No 10: 47.3, Tanqueray Ten: 47.3, Tanqueray 10: 47.3, Tanq: [47.3, 41.3], Tanq 10: 47.3, Tanq Ten: 47.3, Tanqueray Rangpur: 41.3, Plymouth: 41.2, Bombay Sapphire: [47, 40], Bombay Dry: [43, 37.5], Hendrick's: [44, 41.4], Gordon's: [40, 37.5], Sipsmith: 41.6, Fords: 45, Broker's: [47, 40], Citadelle: 44, Junipero: 49.3, Martin Miller's: 40, The Botanist: 46, Monkey 47: 47, Boodles: [45.2, 40], Roku: 43, Bluecoat: 47, Aviation Gin: 42, Hayman's: 41.2, Nolet's: 47.6, Death's Door: 47, Seagram's Gin: 40, Gin Mare: 42.7, Malfy: 41, No 3 Gin: 46, Four Pillars: 41.8, Four Pillars Rare Dry: 41.8, Archie Rose: 42, Whitley Neill: 43, Portobello Road: 42, Greenall's: 37.5, Empress 1908: 42.5, St. George Terroir: 45, St. George Botanivore: 45, Drumshanbo: 43, Ki No Bi: 45.7, Brockmans: 40, Rutte: 43 }
navy strength gin: { Plymouth Navy Strength: 57, Plymouth Navy: 57, Perry's Tot: 57, Hayman's Royal Dock: 57, Sipsmith VJOP: 57.7, Four Pillars Navy Strength: 58.8, Fords Officers' Reserve: 54.5 }
old tom gin: { Hayman's Old Tom: 41.4, Ransom Old Tom: 44 }
pink gin: { Gordon's Pink: 35, Beefeater Pink: 37.5 }
orange gin: { Tanqueray Sevilla: 41.3, Tanqueray Flor de Sevilla: 41.3, Beefeater Blood Orange: 37.5 }
genever: { Bols Genever: 42 }
vodka: { Ketel One: 40, Smirnoff: [40, 37.5], Smirnoff Red: [40, 37.5], Smirnoff No 21: [40, 37.5], Smirnoff Blue: 50, Absolut: 40, Absolut Blue: 40, Absolut Elyx: 42.3, Stolichnaya: 40, Stoli: 40, Grey Goose: 40, Tito's: 40, Belvedere: 40, Skyy: 40, Finlandia: 40, Ciroc: 40, Russian Standard: 40, Svedka: 40, Reyka: 40, Wyborowa: 40, Haku: 40, 42 Below: 40 }
flavored vodka: { Ketel One Botanical: 30 }
citrus vodka: { Absolut Citron: 40, Ketel One Citroen: 40, Grey Goose Le Citron: 40 }
bison grass vodka: { Zubrowka: [40, 37.5] }
rum: { Bacardi: [40, 37.5], Havana Club: 40, Cruzan: 40, Flor de Cana: 40, Don Q: 40, Bundaberg Rum: 37 }
white rum: { Bacardi Carta Blanca: [40, 37.5], Bacardi Superior: [40, 37.5], Havana Club 3: [40, 37.5], Havana 3: [40, 37.5], Plantation 3 Star: 41.2, Planteray 3 Stars: 41.2, Banks 5 Island: 43, El Dorado 3: 40, Cana Brava: 43, Probitas: 47, Don Q Cristal: 40 }
gold rum: { Bacardi Gold: [40, 37.5], Mount Gay Eclipse: 40 }
aged rum: { Bacardi Ocho: 40, Bacardi 8: 40, Havana Club 7: 40, Havana 7: 40, Zacapa: 40, Zacapa 23: 40, Diplomatico: 40, Diplomatico Reserva Exclusiva: 40, Santa Teresa 1796: 40, Mount Gay Black Barrel: 43, Mount Gay XO: 43, Chairman's Reserve: 40, Barbancourt: 43, Plantation 5: 40, Planteray 5: 40, Planteray XO: 40, Angostura 1919: 40, Banks 7: 43, Scarlet Ibis: 49, Denizen Merchant's Reserve: 43 }
dark rum: { Gosling's Black Seal: 40, Black Seal: 40, Gosling's: 40, Myers's: 40, Myers: 40, Coruba: 40, Plantation Original Dark: 40, Planteray Original Dark: 40 }
jamaican rum: { Smith & Cross: 57, Appleton: 40, Appleton Estate: 40, Appleton Estate Signature: 40, Appleton Estate 8: 43, Appleton Estate 12: 43, Appleton 8: 43, Appleton 12: 43, Hampden: 46, Doctor Bird: 50, Xaymaca: 43, Worthy Park 109: 54.5, Hamilton Jamaican Black: 46.5 }
overproof jamaican rum: { Wray & Nephew: 63, Rum Fire: 63 }
demerara rum: { El Dorado: 40, El Dorado 15: 43, Hamilton 86: 43, Lemon Hart: 40 }
overproof demerara rum: { Lemon Hart 151: 75.5, Hamilton 151: 75.5 }
navy rum: { Pusser's: [42, 40], Pusser's Gunpowder: 54.5, Wood's 100: 57, Lamb's Navy: 40 }
overproof rum: { Bacardi 151: 75.5, Plantation OFTD: 69, Planteray OFTD: 69, Stroh 80: 80, Gosling's 151: 75.5, Don Q 151: 75.5 }
aged rhum agricole: { Clement VSOP: 40, Rhum JM VSOP: 43 }
spiced rum: { Captain Morgan: 35, Captain Morgan Spiced: 35, Sailor Jerry: [46, 40], Kraken: [47, 40], Bacardi Spiced: 35, Dead Man's Fingers: 37.5 }
pineapple rum: { Stiggins' Fancy: 40 }
flavored rum: { Bacardi Coconut: [35, 32], Bacardi Raspberry: [35, 32] }
cachaca: { Leblon: 40, Novo Fogo: 40, Sagatiba: 38, Avua: 42 }
batavia arrack: { Van Oosten: 50 }
tequila: { Patron: 40, Jose Cuervo: [40, 38], Don Julio: [40, 38], Espolon: 40, Herradura: 40, El Tesoro: 40, Casamigos: 40, Olmeca Altos: [40, 38], Fortaleza: 40, Cazadores: 40, Siete Leguas: 40, Tequila Ocho: 40, Ocho: 40, Milagro: 40, El Jimador: [40, 38], Cimarron: 40, Hornitos: 40, Lunazul: 40, Calle 23: 40, Arette: 40, Clase Azul: 40, Teremana: 40, 1800 Tequila: [40, 38] }
blanco tequila: { Patron Silver: 40, Tapatio Blanco: 40, Tapatio 110: 55, Fortaleza Still Strength: 46 }
anejo tequila: { Don Julio 1942: [40, 38] }
mezcal: { Del Maguey Vida: 42, Vida: 42, Del Maguey Chichicapa: 48, Ilegal: 40, Montelobos: 43.2, Banhez: 42, Sombra: 45, Ojo de Tigre: 37, Madre Mezcal: 45 }
brandy: { E&J: 40, Asbach: [40, 36], Korbel Brandy: 40 }
cognac: { Hennessy: 40, Hennessy VS: 40, Hennessy VSOP: 40, Remy Martin: 40, Remy Martin VSOP: 40, Remy Martin 1738: 40, Courvoisier: 40, Courvoisier VS: 40, Courvoisier VSOP: 40, Martell: 40, Martell VS: 40, Hine: 40, Pierre Ferrand 1840: 45, Ferrand 1840: 45, Pierre Ferrand Ambre: 40, Louis Royer Force 53: 53, D'Usse: 40 }
spanish brandy: { Cardenal Mendoza: 40, Torres 10: [40, 38] }
pisco: { Barsol: 41.3, Macchu Pisco: 40 }
calvados: { Boulard: 40, Pere Magloire: 40 }
applejack: { Laird's Applejack: 40, Laird's Bonded: 50 }
aquavit: { Linie: 41.5, Aalborg: 45, Krogstad: 40 }
absinthe: { La Fee: 68, Kubler: 53, Lucid: 62, Vieux Pontarlier: 65, Pernod Absinthe: 68, St. George Absinthe: 60 }
pastis: { Pernod: 40, Ricard: 45, Henri Bardouin: 45, Absente: 55 }
shochu: { Iichiko: 25 }
baijiu: { Moutai: 53, Ming River: 45 }
alcohol-free spirit: { Seedlip: 0, Seedlip Spice 94: 0, Seedlip Garden 108: 0, Seedlip Grove 42: 0, Lyre's: 0, Everleaf: 0, Pentire: 0, CleanCo: 0, Ritual Zero Proof: 0, Caleno: 0, Three Spirit: 0 }
alcohol-free aperitif: { Martini Vibrante: 0, Martini Floreale: 0, Lyre's Italian Orange: 0, Lyre's Italian Spritz: 0 }
