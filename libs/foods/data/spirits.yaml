spirit:
  synonyms: [liquor, hard liquor, base spirit, booze]
  short: [alcohol]
  group: alcohol
  roles: [base spirit]
  is: [vague]
  contains: []
  portion: 2 ounce
  density: 0.95
  abv: 40
  sugar: 0
  acid: 0
  color: '#eef3f4'
  kinds:
    whiskey:
      synonyms: [whisky, whisk(e)y, american whiskey, straight whiskey]
      abv: 43
      color: '#c47f2c'
      kinds:
        bourbon:
          synonyms: [bourbon whiskey, bourbon whisky, kentucky whiskey, straight bourbon]
          brands: [Buffalo Trace, Maker's Mark, Jim Beam, Wild Turkey, Woodford Reserve, Four Roses, Bulleit, Elijah Craig, Evan Williams, Knob Creek, Old Forester, Old Grand Dad, Weller, Eagle Rare, Basil Hayden, Booker's, Blanton's, Heaven Hill, Old Fitzgerald, Henry McKenna, Angel's Envy, Old Crow, Larceny, Michter's Bourbon, Baker's Bourbon, Very Old Barton, Van Winkle, Ezra Brooks, Jefferson's]
          from: [corn]
          abv: 45
          color: '#b9691f'
        rye whiskey:
          synonyms: [rye whisky, straight rye, american rye]
          brands: [Rittenhouse, Old Overholt, Sazerac Rye, WhistlePig, Templeton, Pikesville, Old Potrero, Dad's Hat, High West Double Rye]
          short: [rye]
          from: [rye berry]
          abv: 50
          color: '#bd7425'
        tennessee whiskey:
          synonyms: [tennessee whisky, sour mash whiskey, sour mash]
          brands: [Jack Daniel's, George Dickel, Gentleman Jack, Uncle Nearest]
          from: [corn]
          abv: 40
        scotch:
          synonyms: [scotch whisky, scotch whiskey, blended scotch, blended scotch whisky, blended malt]
          brands: [Dewar's, Famous Grouse, Johnnie Walker, Johnny Walker, Chivas Regal, Chivas, Monkey Shoulder, Cutty Sark, Ballantine's, J&B, Compass Box, Pig's Nose, Great King Street]
          from: [barley]
          color: '#d39a3c'
          kinds:
            single malt scotch:
              synonyms: [single malt, single malt whisky, single malt scotch whisky, malt whisky, speyside scotch, highland scotch, speyside whisky, highland whisky]
              brands: [Macallan, Glenlivet, Glenfiddich, Glenmorangie, Balvenie, Highland Park, Aberlour, Auchentoshan, Dalmore, Oban, Springbank, Glenrothes, Glenfarclas, Glendronach, Dalwhinnie, Cragganmore, Clynelish, Old Pulteney, Cardhu, Bunnahabhain, Aberfeldy]
              kinds:
                islay scotch:
                  synonyms: [islay whisky, islay single malt, islay single malt whisky, islay single malt scotch, islay malt, peated scotch, peated whisky, peaty scotch, smoky scotch, smoky whisky]
                  brands: [Laphroaig, Lagavulin, Ardbeg, Bowmore, Caol Ila, Talisker, Peat Monster, Bruichladdich, Kilchoman, Port Charlotte]
                  short: [islay]
                  roles: [base spirit, modifier]
                  portion: 1 ounce
                  abv: 45
        irish whiskey:
          synonyms: [irish whisky]
          brands: [Jameson, Bushmills, Redbreast, Tullamore Dew, Teeling, Powers, Knappogue, Connemara]
          from: [barley]
          abv: 40
          color: '#d39a3c'
        canadian whisky:
          synonyms: [canadian whiskey, canadian blended whisky, canadian rye]
          brands: [Canadian Club, Crown Royal, Seagram's VO, Black Velvet]
          abv: 40
        japanese whisky:
          synonyms: [japanese whiskey]
          brands: [Yamazaki, Hibiki, Hakushu, Nikka, Suntory Toki]
          from: [barley]
          color: '#d9a648'
        blended whiskey: { synonyms: [blended whisky], brands: [Seagram's 7], abv: 40 }
        corn whiskey: { brands: [Mellow Corn], abv: 50, color: '#dcae4e', from: [corn] }
        wheat whiskey: { brands: [Bernheim], abv: 45, from: [wheat berry] }
        white whiskey: { synonyms: [white dog, moonshine, unaged whiskey, new make spirit], abv: 50, color: '#eef3f4' }
        poitin: { synonyms: [poteen, potcheen], abv: 45, color: '#eef3f4' }
        flavored whiskey: { is: [vague], may: [animal, tree nut], abv: 35, sugar: 10 }
    gin:
      synonyms: [dry gin, london dry gin, london dry, london gin, plymouth gin]
      brands: [Beefeater, Tanqueray, Tanq, Plymouth, Bombay Sapphire, Hendrick's, Gordon's, Sipsmith, Fords, Broker's, Citadelle, Junipero, Martin Miller's, The Botanist, Monkey 47, Boodles, Roku, Bluecoat, Aviation Gin, Hayman's, Nolet's, Death's Door, Seagram's Gin, Gilbey's, Gin Mare, Malfy, No 3 Gin]
      from: [juniper berry]
      abv: 45
      kinds:
        old tom gin: { synonyms: [old tom, tom gin, sweet gin], abv: 42, sugar: 3 }
        navy strength gin: { synonyms: [navy gin, overproof gin], brands: [Perry's Tot], portion: 1 1/2 ounce, abv: 57 }
        barrel-aged gin: { synonyms: [aged gin, yellow gin], color: '#e3c684' }
        pink gin: { synonyms: [strawberry gin], abv: 38, sugar: 5, color: '#f3c1cc' }
        orange gin:
          synonyms: [seville orange gin, orange flavored gin]
          abv: 40
          sugar: 4
          color: '#f3c98b'
          from: [orange]
        lemon gin: { abv: 40, sugar: 4, from: [lemon] }
        mint gin: { synonyms: [mint flavored gin], abv: 35, sugar: 8, from: [mint] }
        flavored gin: { is: [vague], abv: 38, sugar: 4 }
    genever:
      synonyms: [jenever, geneva gin, holland gin, hollands, hollands gin, dutch gin, genever gin, oude genever, jonge genever, genievre, korenwijn, corenwyn, schiedam]
      brands: [Genevieve]
      from: [malt, juniper berry]
      abv: 42
      color: '#f1ead0'
    vodka:
      synonyms: [wodka]
      brands: [Ketel One, Smirnoff, Absolut, Stolichnaya, Stoli, Grey Goose, Tito's, Belvedere, Skyy, Finlandia, Ciroc]
      kinds:
        citrus vodka:
          synonyms: [lemon vodka, citron vodka, vodka citron, vodka lemon, vodka citrus, lemon flavored vodka, citrus flavored vodka, citroen vodka]
          brands: [Absolut Citron, Ketel One Citroen]
          from: [lemon]
        lime vodka: { synonyms: [lime flavored vodka], from: [lime] }
        orange vodka:
          synonyms: [orange flavored vodka, mandarin vodka]
          brands: [Ketel One Oranje, Absolut Mandrin, Stoli Ohranj]
          from: [orange]
        grapefruit vodka: { synonyms: [grapefruit flavored vodka], from: [grapefruit] }
        vanilla vodka:
          synonyms: [vodka vanilla, vanilla flavored vodka, vanilla infused vodka, vodka infused with vanilla]
          brands: [Stoli Vanil, Absolut Vanilia]
          from: [vanilla bean]
        raspberry vodka:
          synonyms: [raspberry flavored vodka]
          brands: [Stoli Razberi, Absolut Raspberri]
          from: [raspberry]
        blackcurrant vodka:
          synonyms: [currant vodka, black currant vodka]
          brands: [Absolut Kurant]
          from: [black currant]
        cranberry vodka: { synonyms: [cranberry flavored vodka], from: [cranberry] }
        strawberry vodka: { synonyms: [strawberry flavored vodka], from: [strawberry] }
        blueberry vodka: { synonyms: [blueberry flavored vodka], from: [blueberry] }
        cherry vodka: { synonyms: [cherry flavored vodka], from: [cherry] }
        peach vodka: { synonyms: [peach flavored vodka], from: [peach] }
        pear vodka: { synonyms: [pear flavored vodka], from: [pear] }
        apple vodka: { synonyms: [apple flavored vodka, green apple vodka], from: [apple] }
        mango vodka: { synonyms: [mango flavored vodka], from: [mango] }
        melon vodka: { synonyms: [watermelon vodka], from: [melon] }
        grape vodka: { synonyms: [grape flavored vodka], from: [grape] }
        cucumber vodka: { synonyms: [cucumber flavored vodka], from: [cucumber] }
        pepper vodka:
          synonyms: [chili vodka, pepper flavored vodka, pertsovka]
          brands: [Absolut Peppar]
          is: [spicy]
          from: [chile pepper]
        bison grass vodka: { synonyms: [bison vodka], brands: [Zubrowka], color: '#e9edc4' }
        honey vodka: { synonyms: [honey flavored vodka], contains: [animal], from: [honey] }
        chocolate vodka: { synonyms: [chocolate flavored vodka, chocolate spirit], from: [chocolate] }
        coffee vodka: { synonyms: [espresso vodka], color: '#4a2c1a', from: [coffee] }
        caramel vodka:
          synonyms: [toffee vodka]
          may: [milk]
          abv: 35
          sugar: 10
          color: '#d9a45b'
          from: [caramel candy]
        whipped cream vodka:
          synonyms: [marshmallow vodka, cake vodka]
          may: [milk]
          abv: 35
          sugar: 5
          from: [whipped cream]
        flavored vodka: { is: [vague], abv: 35, sugar: 2 }
    rum:
      synonyms: [rhum, ron, cane spirit, blended rum, virgin islands rum, cuban rum, puerto rican rum, nicaraguan rum, haitian rum]
      brands: [Bacardi, Havana Club, Plantation, Planteray, Cruzan, Flor de Cana, Brugal, Don Q]
      from: [sugarcane]
      color: '#d9a857'
      kinds:
        white rum:
          synonyms: [light rum, silver rum, blanco rum, rum blanco, clear rum, light white rum, bacardi rum]
          brands: [Bacardi Carta Blanca, Bacardi Superior, Havana Club 3, Havana 3, Plantation 3 Star, Banks 5 Island, El Dorado 3, Cana Brava, Probitas, Don Q Cristal, Flor de Cana Extra Dry, Flor de Cana Dry, Cruzan Aged Light, El Dorado White]
          color: '#eef3f4'
        gold rum:
          synonyms: [golden rum, amber rum, oro rum, st croix rum, santa cruz rum]
          brands: [Bacardi Carta Oro, Bacardi Gold, Mount Gay Eclipse, Havana Club Especial, Havana Club Anejo Especial, Flor de Cana Gold, Don Q Gold]
        aged rum:
          synonyms: [anejo rum, old rum, barbados rum, bajan rum, trinidad rum, guatemalan rum, venezuelan rum, dominican rum, panamanian rum, medford rum, new england rum]
          brands: [Bacardi Ocho, Bacardi 8, Havana Club 7, Havana 7, Zacapa, Diplomatico, Santa Teresa, Mount Gay, Zaya, Scarlet Ibis, Matusalem, Pampero, Doorly's, Chairman's Reserve, Pyrat, Barbancourt, Flor de Cana 7, Havana Club Reserva, Don Q Anejo, Plantation 5, Plantation Grande Reserve, Angostura 1919, Angostura 7, Ron del Barrilito, Ron Abuelo, Botran, Foursquare, Cockspur, Denizen, Banks 7, English Harbour]
          short: [anejo]
          color: '#a85f22'
        dark rum:
          synonyms: [black rum, bermuda rum]
          brands: [Gosling's Black Seal, Black Seal, Myers's, Myers, Coruba, Bacardi Carta Negra, Bacardi Black, Old Monk]
          color: '#4f2410'
          kinds:
            blackstrap rum:
              synonyms: [black strap rum]
              brands: [Cruzan Blackstrap, Cruzan Black Strap]
              from: [molasses]
              portion: 1 ounce
              color: '#2b140a'
        jamaican rum:
          synonyms: [jamaica rum, pot still rum]
          brands: [Appleton, Smith & Cross, Hampden, Worthy Park, Doctor Bird, Xaymaca]
          abv: 45
          color: '#b06a25'
          kinds:
            overproof jamaican rum:
              synonyms: [white overproof rum, overproof white rum, jamaican overproof rum]
              brands: [Wray & Nephew, Wray and Nephew Overproof Rum, Rum Fire]
              roles: [modifier, base spirit]
              portion: 1/2 ounce
              abv: 63
              color: '#eef3f4'
        demerara rum:
          synonyms: [guyana rum, guyanese rum, guyanan rum]
          brands: [El Dorado, Lemon Hart, Hamilton 86]
          color: '#7d3d16'
          kinds:
            overproof demerara rum:
              synonyms: [151 demerara rum, demerara 151, 151 proof demerara rum]
              brands: [Lemon Hart 151, Hamilton 151, El Dorado 151]
              roles: [modifier, base spirit]
              portion: 1/2 ounce
              abv: 75.5
        navy rum:
          synonyms: [navy strength rum]
          brands: [Pusser's, Wood's 100, Lamb's Navy]
          portion: 1 1/2 ounce
          abv: 54.5
          color: '#6b3012'
        overproof rum:
          synonyms: [151 rum, 151 proof rum, rum 151, over proof rum]
          brands: [Bacardi 151, Plantation OFTD, Stroh]
          roles: [modifier, base spirit]
          portion: 1/2 ounce
          abv: 69
        rhum agricole:
          synonyms: [agricole, agricole rum, agricole rhum, martinique rum, martinique rhum, rhum blanc, rhum agricole blanc, agricole blanc]
          brands: [Rhum JM, Neisson, La Favorite, Rhum Clement, Canne Bleue, Damoiseau, Trois Rivieres]
          abv: 50
          color: '#eef0e0'
          kinds:
            aged rhum agricole:
              synonyms: [rhum vieux, rhum agricole vieux, rhum ambre, aged agricole, aged martinique rum, amber martinique rum]
              brands: [Clement VSOP, La Favorite Vieux, Saint James Ambre, Rhum JM VSOP, Rhum JM Gold]
              abv: 43
              color: '#b97830'
        clairin: { abv: 50, color: '#eef3f4' }
        spiced rum:
          brands: [Captain Morgan, Sailor Jerry, Kraken, Bacardi Oakheart]
          abv: 37
          sugar: 3
          color: '#a85f22'
        pineapple rum: { brands: [Stiggins' Fancy], abv: 40, sugar: 2, from: [pineapple] }
        citrus rum:
          synonyms: [lemon rum, orange rum, lime rum]
          brands: [Bacardi Limon]
          from: [citrus]
          abv: 35
          sugar: 3
          color: '#eef3f4'
        vanilla rum: { synonyms: [vanilla infused rum], abv: 37, sugar: 3, from: [vanilla bean] }
        banana rum: { abv: 30, sugar: 10, from: [banana] }
        mango rum: { abv: 30, sugar: 10, from: [mango] }
        flavored rum: { is: [vague], abv: 35, sugar: 6 }
    cachaca:
      synonyms: [pinga, brazilian rum, aguardente de cana]
      brands: [Leblon, Novo Fogo, Avua, Ypioca, Sagatiba, Pitu]
      from: [sugarcane]
    batavia arrack: { synonyms: [arrack, arrak, ceylon arrack], abv: 50, from: [sugarcane] }
    agave spirit:
      is: [vague]
      kinds:
        tequila:
          synonyms: [tequila 100% agave, tequila 100% blue agave, tequila agave]
          brands: [Patron, Jose Cuervo, Don Julio, Espolon, Herradura, El Tesoro, Sauza, Casamigos, Olmeca, Fortaleza, Cazadores, Siete Leguas, Tequila Ocho, Milagro, El Jimador, Cimarron, Hornitos, Lunazul, Partida, Siembra Azul]
          kinds:
            blanco tequila:
              synonyms: [silver tequila, white tequila, plata tequila, tequila blanco]
              brands: [Patron Silver]
              short: [blanco]
            reposado tequila: { synonyms: [tequila reposado, gold tequila], short: [reposado], color: '#e6c878' }
            anejo tequila:
              synonyms: [tequila anejo, aged tequila, extra anejo tequila]
              short: [anejo]
              color: '#c98f3a'
            flavored tequila: { is: [vague], abv: 35, sugar: 4 }
        mezcal:
          synonyms: [mescal, mezcal joven, espadin]
          brands: [Del Maguey, Sombra, Ilegal, Montelobos, Banhez]
          abv: 45
        raicilla: { abv: 43 }
        bacanora: { abv: 44 }
    sotol: { abv: 42 }
    brandy:
      synonyms: [grape brandy, french brandy, california brandy, weinbrand]
      brands: [E&J, Asbach, St-Remy, Korbel Brandy]
      from: [grape]
      portion: 1 1/2 ounce
      color: '#a95a1c'
      kinds:
        cognac:
          synonyms: [cognac brandy, fine champagne cognac]
          brands: [Hennessy, Remy Martin, Courvoisier, Martell, Hine, Pierre Ferrand 1840, Pierre Ferrand Ambre, Louis Royer]
          portion: 2 ounce
          abv: 41
        armagnac: { synonyms: [bas armagnac], abv: 43 }
        spanish brandy:
          synonyms: [brandy de jerez]
          brands: [Cardenal Mendoza, Fundador, Lepanto, Torres 10]
          abv: 38
          sugar: 1.5
          color: '#7d3d16'
        greek brandy: { brands: [Metaxa], abv: 38, sugar: 2 }
        pisco:
          synonyms: [pisco brandy]
          brands: [Barsol, Campo de Encanto, Macchu Pisco]
          portion: 2 ounce
          abv: 41
          color: '#eef3f4'
        singani: { color: '#eef3f4' }
        grappa:
          synonyms: [pomace brandy, marc de bourgogne, orujo, tsipouro, grappa di moscato]
          abv: 42
          color: '#eef3f4'
        apple brandy:
          synonyms: [cider brandy, apple eau de vie, bonded applejack]
          from: [apple]
          notFrom: [grape]
          portion: 2 ounce
          abv: 45
          color: '#c47f2c'
          kinds:
            calvados: { synonyms: [calvados brandy], brands: [Boulard, Pere Magloire], abv: 40 }
            applejack: { synonyms: [apple jack, applejack brandy, jersey lightning], brands: [Laird's] }
        eau de vie:
          synonyms: [fruit brandy, obstler, rakia, palinka]
          roles: [base spirit, modifier]
          is: [vague]
          from: [fruit]
          notFrom: [grape]
          portion: 1 ounce
          abv: 42
          color: '#eef3f4'
          kinds:
            kirsch:
              synonyms: [kirschwasser, cherry eau de vie, kirsch eau de vie, kirshwasser, kirsch liqueur]
              roles: [modifier, base spirit]
              from: [cherry]
              portion: 1/2 ounce
            pear brandy:
              synonyms: [pear eau de vie, poire williams, poire william, poire william eau de vie, eau de vie de poire]
              from: [pear]
            plum brandy:
              synonyms: [slivovitz, plum eau de vie, mirabelle eau de vie, quetsch, prunelle eau de vie, vieille prune, prune eau de vie]
              from: [plum]
            apricot eau de vie:
              synonyms: [dry apricot brandy, barack palinka, marillenschnaps, eau de vie d'abricot]
              brands: [Blume Marillen]
              from: [apricot]
            raspberry eau de vie: { synonyms: [framboise eau de vie, himbeergeist], from: [raspberry] }
            peach eau de vie: { synonyms: [dry peach brandy], from: [peach] }
            quince eau de vie: { synonyms: [quince brandy], from: [quince] }
            douglas fir eau de vie:
              synonyms: [eau de vie of douglas fir, douglas fir brandy]
              roles: [modifier]
              notFrom: [fruit]
              portion: 1/4 ounce
              abv: 47
              color: '#d5e3b0'
    aquavit:
      synonyms: [akvavit, akevitt]
      brands: [Linie, Aalborg, Krogstad]
      abv: 42
      color: '#eedfae'
      from: [caraway]
    anise spirit:
      roles: [modifier]
      is: [vague]
      from: [anise]
      portion: 1/4 ounce
      abv: 45
      kinds:
        absinthe:
          synonyms: [absinth, absinthe verte, absinthe blanche]
          brands: [La Fee, Kubler, Lucid, Vieux Pontarlier]
          from: [wormwood]
          portion: 1 dash
          abv: 65
          color: '#b5cc6a'
        pastis:
          synonyms: [absinthe substitute, anise aperitif, pernod anise, anise pernod]
          brands: [Pernod, Ricard, Herbsaint, Henri Bardouin, Absente]
          from: [licorice root]
          abv: 43
          sugar: 2
          color: '#e0d070'
        ouzo: { abv: 40, sugar: 3 }
        arak: { synonyms: [raki], abv: 50 }
        aguardiente: { roles: [base spirit], portion: 1 1/2 ounce, abv: 29, sugar: 1 }
    shochu: { brands: [Iichiko], abv: 25 }
    soju: { brands: [Jinro], abv: 18, sugar: 1 }
    baijiu: { brands: [Moutai, Ming River], portion: 1 1/2 ounce, abv: 50 }
    awamori: { abv: 30, from: [rice] }
    korn: { synonyms: [kornbrand, doppelkorn], abv: 38 }
    cacao spirit: { brands: [Solbeso], from: [chocolate] }
    neutral spirit:
      synonyms: [grain alcohol, neutral grain spirit, grain spirit, rectified spirit, pure alcohol, rectified alcohol]
      brands: [Everclear]
      roles: []
      portion: 1/2 ounce
      density: 0.81
      abv: 95

alcohol-free spirit:
  synonyms: [non-alcoholic spirit, zero proof spirit]
  brands: [Seedlip, Lyre's]
  group: drink
  roles: [base spirit]
  contains: []
  portion: 2 ounce
  density: 1
  abv: 0
  sugar: 0
  acid: 0.1
  color: '#eef3f4'
  kinds:
    alcohol-free gin: { synonyms: [non-alcoholic gin, zero proof gin, gin alternative], from: [juniper berry] }
    alcohol-free whiskey: { synonyms: [non-alcoholic whiskey, whiskey alternative], color: '#c47f2c' }
    alcohol-free rum: { synonyms: [non-alcoholic rum, rum alternative], color: '#d9a857' }
    alcohol-free tequila: { synonyms: [non-alcoholic tequila, tequila alternative] }

alcohol-free aperitif:
  synonyms: [non-alcoholic aperitif, non-alcoholic aperitivo, alcohol-free aperitivo]
  brands: [Ghia]
  group: drink
  roles: [modifier]
  is: [bitter]
  contains: []
  may: [sulphite]
  portion: 1 1/2 ounce
  density: 1.06
  abv: 0
  sugar: 15
  acid: 0.4
  color: '#d8402a'
