wine:
  synonyms: [table wine, dry wine, vino]
  group: alcohol
  roles: [lengthener, modifier]
  is: [vague]
  contains: [sulphite]
  may: [animal]
  from: [grape]
  portion: 3 ounce
  density: 0.99
  abv: 12.5
  sugar: 0.3
  acid: 0.6
  color: '#efe3a8'
  kinds:
    red wine:
      synonyms: [dry red wine, claret, claret wine, bordeaux, burgundy, red burgundy, burgundy wine, rioja, chianti, beaujolais, vin rouge, cotes du rhone, barolo, tempranillo, sangiovese, grenache, barbera, margaux, medoc, saint-emilion]
      abv: 13.5
      sugar: 0.2
      acid: 0.55
      color: '#6a1029'
      kinds:
        cabernet sauvignon: { synonyms: [cabernet] }
        merlot:
        pinot noir: { color: '#8a1c34' }
        syrah: { synonyms: [shiraz, shiraz red wine, petite sirah] }
        malbec:
        zinfandel: { synonyms: [primitivo] }
        sweet red wine: { synonyms: [concord grape wine], brands: [Manischewitz], abv: 11, sugar: 12 }
    white wine:
      synonyms: [dry white wine, vin blanc, rhine wine, hock, moselle, vinho verde, albarino, muscadet, gruner veltliner, chenin blanc, viognier, soave, aligote]
      kinds:
        sauvignon blanc: { synonyms: [sauvignon blanc white wine, sancerre, fume blanc], acid: 0.7 }
        chardonnay: { synonyms: [chablis, white burgundy, chardonnay white wine] }
        pinot grigio: { synonyms: [pinot gris] }
        riesling: { abv: 11, sugar: 1.5, acid: 0.75 }
        gewurztraminer: { abv: 13, sugar: 1, acid: 0.5 }
        retsina:
    rose wine: { synonyms: [blush wine, rosado, dry rose, white zinfandel], short: [rose], color: '#f2a9a4' }
    orange wine: { synonyms: [skin contact wine], color: '#e5a552' }
    sparkling wine:
      synonyms: [sparkling white wine, dry sparkling wine, brut sparkling wine, cremant, sekt, franciacorta, bubbly, spumante]
      short: [brut]
      roles: [lengthener]
      is: [fizzy]
      abv: 12
      sugar: 1
      acid: 0.7
      color: '#f3e6ac'
      kinds:
        champagne:
          synonyms: [brut champagne, champagne wine]
          brands: [Moet, Veuve Clicquot, Bollinger, Perrier-Jouet]
          abv: 12
          sugar: 1
          acid: 0.8
        prosecco: { abv: 11, sugar: 1.5, acid: 0.6 }
        cava:
        sparkling rose:
          synonyms: [sparkling rose wine, rose champagne, pink champagne, rose prosecco, brut rose]
          color: '#f4b0a8'
        asti: { synonyms: [asti spumante, moscato d'asti, sweet sparkling wine], abv: 7, sugar: 9, acid: 0.6 }
        sparkling red wine:
          synonyms: [lambrusco, sparkling shiraz, brachetto, sparkling burgundy]
          abv: 11
          sugar: 3
          acid: 0.65
          color: '#7a1430'
    dessert wine:
      synonyms: [sweet wine, sweet white wine, late harvest wine, vin santo, catawba wine, angelica wine, commandaria, passito, catawba, sweet catawba]
      roles: [modifier]
      is: [sweet]
      portion: 1 ounce
      abv: 13
      sugar: 12
      acid: 0.65
      color: '#e6b84a'
      kinds:
        sauternes: { synonyms: [sauterne, barsac] }
        ice wine: { synonyms: [icewine, eiswein], abv: 10, sugar: 20, acid: 1 }
        tokaji: { synonyms: [tokay, tokaji aszu], abv: 11, sugar: 15, acid: 0.9 }
        muscat: { synonyms: [moscato, muscatel, muscat wine, muscat de beaumes de venise] }
    fortified wine:
      roles: [modifier]
      is: [vague]
      portion: 1 ounce
      density: 1.02
      abv: 18
      sugar: 8
      acid: 0.5
      color: '#a5622a'
      kinds:
        vermouth:
          brands: [Dolin, Cinzano, Martini & Rossi, Belsazar, Mancino]
          synonyms: [vermut]
          is: [vague]
          abv: 16.5
          sugar: 12
          acid: 0.6
          kinds:
            sweet vermouth:
              synonyms: [italian vermouth, red vermouth, rosso vermouth, vermouth rosso, rouge vermouth, vermouth di torino, sweet red vermouth, vermut rojo, vermouth rojo, sweet verm]
              brands: [Martini Rosso, Carpano Antica, Antica Formula, Carpano, Cinzano Rosso, Dolin Rouge, Cocchi Torino, Cocchi di Torino, Noilly Prat Rouge, Martini Rubino, Riserva Speciale Rubino]
              abv: 16.5
              sugar: 16
              acid: 0.6
              color: '#7a2a18'
              kinds:
                punt e mes:
                  synonyms: [vermouth amaro, carpano punt e mes]
                  is: [bitter]
                  abv: 16
                  sugar: 19
                  color: '#551c12'
            dry vermouth:
              synonyms: [french vermouth, extra dry vermouth, dry white vermouth, vermouth dry, dry verm]
              brands: [Noilly Prat, Dolin Dry, Martini Extra Dry, Absenteroux]
              abv: 17.5
              sugar: 3
              acid: 0.6
              color: '#efe9bc'
            blanc vermouth:
              synonyms: [bianco vermouth, white vermouth, sweet white vermouth, vermouth bianco, blanco vermouth]
              brands: [Dolin Blanc, Martini Bianco, Cinzano Bianco]
              abv: 16
              sugar: 13
              acid: 0.6
              color: '#f3efd0'
            rose vermouth:
              synonyms: [rosato vermouth]
              brands: [Martini Rosato]
              abv: 16
              sugar: 13
              color: '#e8948a'
            amber vermouth:
              synonyms: [ambrato vermouth, ambre vermouth]
              brands: [Martini Ambrato, Noilly Ambre]
              abv: 17
              sugar: 14
              color: '#dca848'
        aperitif wine:
          synonyms: [aromatized wine, aromatised wine, quinquina]
          brands: [Imbue, Caperitif]
          is: [vague]
          abv: 17
          sugar: 13
          acid: 0.5
          color: '#ecd27c'
          kinds:
            lillet blanc:
              synonyms: [lillet, kina lillet, lillet blonde, white lillet]
              abv: 17
              sugar: 9.5
              acid: 0.5
            lillet rose: { abv: 17, sugar: 9.5, color: '#f0a898' }
            lillet rouge: { synonyms: [red lillet], abv: 17, sugar: 9.5, color: '#7a1830' }
            cocchi americano:
              synonyms: [cocchi americano bianco, americano bianco, white quinquina]
              brands: [Kina l'Aero d'Or, Kina l'Avion d'Or, Cap Corse]
              is: [bitter]
              from: [cinchona bark]
              abv: 16.5
              sugar: 18
            cocchi rosa:
              synonyms: [cocchi americano rosa, americano rosa]
              is: [bitter]
              abv: 16.5
              sugar: 18
              color: '#d8505a'
            dubonnet:
              synonyms: [dubonnet rouge, dubonnet red, red dubonnet]
              brands: [St Raphael]
              from: [cinchona bark]
              abv: 17
              sugar: 15
              color: '#6e1626'
            dubonnet blanc: { synonyms: [dubonnet blonde, white dubonnet] }
            byrrh: { synonyms: [byrrh grand quinquina], abv: 18, sugar: 14, color: '#6e1626', from: [cinchona bark] }
            bonal:
              synonyms: [bonal gentiane quina]
              is: [bitter]
              abv: 16
              sugar: 16
              color: '#6a3018'
              from: [gentian root, cinchona bark]
            barolo chinato:
              synonyms: [chinato]
              is: [bitter]
              abv: 16.5
              sugar: 19
              color: '#5a1420'
              from: [cinchona bark]
            cardamaro:
              synonyms: [vino amaro]
              brands: [Pasubio]
              is: [bitter]
              abv: 17
              sugar: 16
              color: '#8a4a20'
              from: [cardoon]
            cherry quinquina:
              brands: [Maurin Quina, Maurin]
              abv: 16
              sugar: 20
              color: '#8c1a2a'
              from: [cinchona bark, cherry]
            peach aperitif wine:
              synonyms: [peach aperitif, rinquinquin liqueur]
              brands: [RinQuinQuin]
              from: [peach]
              abv: 15
              sugar: 14
            vin d'orange: { synonyms: [orange aperitif wine], abv: 16, sugar: 15, color: '#e5a552', from: [orange] }
        sherry:
          brands: [Lustau, Gonzalez Byass, Valdespino]
          synonyms: [sherry wine, jerez, xeres]
          abv: 17
          sugar: 1
          acid: 0.45
          color: '#cf9a44'
          kinds:
            dry sherry:
              synonyms: [pale dry sherry]
              abv: 16
              sugar: 0.2
              color: '#e8d490'
              kinds:
                fino sherry: { synonyms: [fino], brands: [Tio Pepe], abv: 15, sugar: 0, acid: 0.4, color: '#f0e6b0' }
                manzanilla sherry:
                  brands: [La Gitana]
                  short: [manzanilla]
                  abv: 15
                  sugar: 0
                  acid: 0.4
                  color: '#f0e6b0'
                amontillado sherry: { synonyms: [amontillado], abv: 18, sugar: 0.3, acid: 0.5, color: '#c0802e' }
                oloroso sherry: { synonyms: [oloroso], abv: 19, sugar: 0.4, acid: 0.55, color: '#8f4e1c' }
                palo cortado sherry: { synonyms: [palo cortado], abv: 19, sugar: 0.3, acid: 0.55, color: '#a8642a' }
            medium sherry: { synonyms: [medium dry sherry], brands: [Dry Sack], abv: 18, sugar: 4 }
            cream sherry:
              synonyms: [sweet sherry, east india sherry, east india solera]
              brands: [Harveys Bristol Cream]
              abv: 19
              sugar: 13
              color: '#6a3416'
            pedro ximenez sherry:
              synonyms: [pedro ximenez, px sherry, px]
              roles: [modifier, sweetener]
              is: [sweet]
              portion: 1/2 ounce
              abv: 16
              sugar: 40
              acid: 0.4
              color: '#33180c'
            moscatel sherry:
              synonyms: [moscatel]
              is: [sweet]
              portion: 1/2 ounce
              abv: 17
              sugar: 22
              color: '#6a3416'
            cooking sherry: { roles: [], abv: 17, sugar: 2 }
        port:
          brands: [Taylor Fladgate, Cockburn's, Sandeman]
          synonyms: [port wine, porto]
          abv: 20
          sugar: 10
          acid: 0.45
          color: '#5c0f22'
          kinds:
            ruby port: { synonyms: [red port, lbv port, late bottled vintage port, vintage port] }
            tawny port: { color: '#8a3a1c' }
            white port: { abv: 19, sugar: 7, color: '#e8cc78' }
        madeira:
          synonyms: [madeira wine, malmsey, sercial, verdelho madeira, bual, rainwater madeira]
          abv: 19
          sugar: 7
          acid: 0.7
          color: '#8f4e1c'
        marsala: { synonyms: [marsala wine], abv: 18, sugar: 7, color: '#8f4e1c' }
        pineau des charentes:
          synonyms: [pineau, floc de gascogne, mistelle, ratafia]
          from: [cognac]
          abv: 17
          sugar: 14
          acid: 0.45
          color: '#e2b450'
        banyuls: { synonyms: [maury, rivesaltes], abv: 16, sugar: 10, color: '#6a1a22' }
        malaga wine: { abv: 17, sugar: 18, color: '#4f2410' }
    ginger wine:
      synonyms: [green ginger wine]
      brands: [Stone's Original, Stone's Ginger, Crabbie's Green]
      roles: [modifier]
      from: [ginger]
      portion: 1 ounce
      abv: 13.5
      sugar: 20
      acid: 0.4
      color: '#b89a3a'
    fruit wine:
      synonyms: [blackberry wine, elderberry wine, cherry wine, strawberry wine, apple wine, raspberry wine]
      from: [fruit]
      notFrom: [grape]
      abv: 12
      sugar: 7
      acid: 0.7
      color: '#8a1c34'
    cooking wine: { synonyms: [white cooking wine, red cooking wine], roles: [], abv: 12, sugar: 1 }
    rice wine:
      roles: [modifier]
      may: [gluten]
      without: [sulphite]
      from: [rice]
      notFrom: [grape]
      portion: 1 ounce
      abv: 15
      sugar: 3
      acid: 0.2
      color: '#f1efdc'
      kinds:
        sake:
          synonyms: [junmai, ginjo, daiginjo, junmai sake, nihonshu, japanese rice wine, cooking sake]
          roles: [base spirit, modifier]
          may: []
          portion: 2 ounce
          abv: 15.5
          sugar: 3
          acid: 0.15
          kinds:
            nigori sake: { synonyms: [nigori, unfiltered sake, cloudy sake], abv: 14, sugar: 8, color: '#f7f5ee' }
            sparkling sake: { roles: [lengthener], is: [fizzy], abv: 7, sugar: 7, acid: 0.3 }
        mirin:
          synonyms: [sweet rice wine, aji mirin, hon mirin]
          roles: []
          portion: 1 tablespoon
          density: 1.15
          abv: 12
          sugar: 42
          acid: 0.1
          color: '#ecd898'
        shaoxing wine:
          synonyms: [shaoxing, shaoxing rice wine, chinese rice wine, chinese cooking wine, shao hsing wine, huangjiu, shaohsing wine]
          roles: []
          contains: [gluten]
          portion: 1 tablespoon
          abv: 16
          sugar: 2
          acid: 0.4
          color: '#a5622a'
        makgeolli: { roles: [lengthener], portion: 3 ounce, abv: 6, sugar: 3, acid: 0.4, color: '#f3efe2' }
    plum wine:
      synonyms: [umeshu, japanese plum wine]
      brands: [Choya]
      roles: [modifier]
      from: [plum]
      notFrom: [grape]
      portion: 1 ounce
      abv: 13
      sugar: 20
      acid: 0.9
      color: '#dca040'
    sangria: { abv: 9, sugar: 8, acid: 0.5, color: '#8a1430', from: [red wine, orange] }
    mulled wine:
      synonyms: [gluhwein, glogg]
      is: [hot]
      abv: 10
      sugar: 9
      acid: 0.5
      color: '#6a1029'
      from: [cinnamon, clove, red wine]
    wine cooler: { synonyms: [wine spritzer], is: [fizzy], may: [animal, gluten], abv: 5, sugar: 8, acid: 0.4 }

mead:
  synonyms: [honey wine]
  group: alcohol
  roles: [modifier, lengthener]
  contains: [animal]
  may: [sulphite]
  from: [honey]
  portion: 2 ounce
  density: 1.03
  abv: 13
  sugar: 8
  acid: 0.5
  color: '#e6b84a'

pommeau:
  synonyms: [pommeau de normandie]
  group: alcohol
  roles: [modifier]
  contains: [sulphite]
  from: [calvados, apple]
  portion: 1 ounce
  density: 1.03
  abv: 17
  sugar: 11
  acid: 0.4
  color: '#bd7425'

pulque:
  group: alcohol
  roles: [lengthener]
  contains: []
  portion: 4 ounce
  density: 1
  abv: 5
  sugar: 2
  acid: 0.5
  color: '#f3efe2'

alcohol-free wine:
  synonyms: [non-alcoholic wine, dealcoholized wine]
  group: drink
  roles: [lengthener]
  contains: [sulphite]
  may: [animal]
  from: [grape]
  portion: 3 ounce
  density: 1.01
  abv: 0
  sugar: 4
  acid: 0.55
  color: '#efe3a8'
  kinds:
    alcohol-free sparkling wine:
      synonyms: [non-alcoholic sparkling wine, non-alcoholic champagne, non-alcoholic prosecco]
      brands: [Nozeco]
      is: [fizzy]

beer:
  group: alcohol
  roles: [lengthener]
  is: [fizzy]
  contains: [gluten]
  may: [animal]
  from: [barley, hops]
  portion: 4 ounce
  density: 1.01
  abv: 5
  sugar: 0.3
  acid: 0.15
  color: '#e2a92c'
  kinds:
    lager:
      synonyms: [lager beer, pilsner, pilsener, pils, light beer, mexican lager, mexican beer, pale lager, helles]
      brands: [Budweiser, Budvar, Corona, Heineken, Modelo, Tecate, Miller High Life, Stella Artois, Peroni]
      color: '#edc444'
      kinds:
        dark lager:
          synonyms: [bock, doppelbock, dunkel, schwarzbier, marzen]
          brands: [Negra Modelo]
          abv: 6
          color: '#6a3416'
    ale:
      synonyms: [amber ale, red ale, bitter ale, english bitter, old ale, scotch ale, golden ale, blonde ale, best bitter, mild ale, real ale]
      brands: [Chiswick Bitter, Bass Ale]
      color: '#c07a24'
      kinds:
        pale ale:
          synonyms: [american pale ale]
          is: [bitter]
          abv: 5.5
          color: '#d9962a'
          kinds:
            india pale ale: { synonyms: [ipa, ipa beer], abv: 6.5 }
        brown ale: { synonyms: [dark ale, dark beer], brands: [Newcastle Brown], color: '#6a3416' }
        belgian ale:
          synonyms: [belgian beer, saison, tripel, dubbel, trappist ale, abbey ale]
          brands: [Duvel, Chimay]
          abv: 8
        barley wine: { synonyms: [barleywine], abv: 10, sugar: 2, color: '#8f4e1c' }
    stout:
      synonyms: [stout beer, irish stout, imperial stout, oatmeal stout, chocolate stout]
      brands: [Guinness]
      abv: 4.5
      color: '#1c100a'
      kinds:
        milk stout: { synonyms: [sweet stout, cream stout], contains: [milk], abv: 5.5, sugar: 2 }
    porter: { synonyms: [porter beer], abv: 5.5, color: '#2b160c' }
    wheat beer:
      synonyms: [hefeweizen, witbier, weissbier, white beer, wheat ale, witbeer]
      brands: [Hoegaarden, Blue Moon]
      from: [wheat berry]
      color: '#f0cf6a'
    sour beer:
      synonyms: [gose, gueuze, berliner weisse, sour ale]
      abv: 4.5
      sugar: 0.5
      acid: 0.7
      kinds:
        fruit lambic:
          synonyms: [lambic, kriek, framboise lambic, raspberry lambic, fruit beer]
          brands: [Lindemans]
          from: [fruit]
          abv: 3.5
          sugar: 7
          acid: 0.7
          color: '#a81c38'
    malt liquor: { abv: 7 }
    gluten-free beer: { without: [gluten] }

alcohol-free beer:
  synonyms: [non-alcoholic beer, near beer]
  brands: [Bevo, Bud Zero]
  group: drink
  roles: [lengthener]
  is: [fizzy]
  contains: [gluten]
  from: [barley, hops]
  portion: 4 ounce
  density: 1.01
  abv: 0.3
  sugar: 2
  acid: 0.1
  color: '#edc444'

hard cider:
  synonyms: [dry cider, alcoholic cider, hard apple cider, dry apple cider, cidre, sidra, scrumpy, medium dry cider, medium dry apple cider]
  brands: [Strongbow, Magners, Angry Orchard]
  short: [cider]
  group: alcohol
  roles: [lengthener]
  is: [fizzy]
  contains: [sulphite]
  may: [animal]
  from: [apple]
  portion: 4 ounce
  density: 1.01
  abv: 5
  sugar: 2.5
  acid: 0.5
  color: '#e8c050'
  kinds:
    perry: { synonyms: [pear cider], color: '#eedc8c', from: [pear], notFrom: [apple] }
    ice cider:
      synonyms: [cidre de glace]
      roles: [modifier]
      not: [fizzy]
      portion: 1 ounce
      abv: 10
      sugar: 15
      acid: 0.9

hard seltzer:
  brands: [White Claw]
  group: alcohol
  roles: [lengthener]
  is: [fizzy]
  contains: []
  may: [gluten]
  portion: 4 ounce
  density: 1
  abv: 5
  sugar: 0.6
  acid: 0.2
  color: '#eef3f4'

alcopop:
  synonyms: [hard lemonade, malt beverage]
  brands: [Smirnoff Ice, Zima, Bacardi Breezer, WKD]
  group: alcohol
  roles: [lengthener]
  is: [fizzy]
  contains: []
  may: [gluten]
  portion: 4 ounce
  density: 1.03
  abv: 5
  sugar: 9
  acid: 0.4
  color: '#f1f0d8'
