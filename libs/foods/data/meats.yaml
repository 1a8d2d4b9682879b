meat:
  synonyms: [red meat]
  group: protein
  roles: [filling]
  is: [vague, savory, needs cooking]
  contains: [meat]
  may: [pork]
  portion: 4 ounce
  density: 0.7
  color: "#a5573f"
  kinds:
    ground meat: { synonyms: [minced meat, meatloaf mix, meat loaf mix], short: [mince], density: 0.95, from: [beef] }
    deli meat:
      synonyms: [cold cut, lunch meat, lunchmeat, sandwich meat, charcuterie, cured meat]
      is: [vague]
      not: [needs cooking]
      may: [pork, milk, soy, gluten]
      portion: 3 slice
      grams: 25
      color: "#d98c85"
    meatball:
      synonyms: [italian meatball, beef meatball, kofta, kofte, frikadeller, rissole]
      not: [needs cooking]
      may: [pork, gluten, egg, milk, soy]
      from: [garlic, onion, bread crumb, beef]
      portion: 4
      grams: 28
      color: "#7c4630"
      kinds:
        turkey meatball: { synonyms: [chicken meatball], color: "#b98d62", from: [turkey], notFrom: [beef] }
        faggot: { contains: [pork, gluten], from: [liver] }
    meatloaf:
      synonyms: [meat loaf]
      not: [needs cooking]
      contains: [egg, gluten]
      may: [pork, milk, fish]
      from: [ketchup, onion, bread crumb, beef]
      portion: 1 slice
      grams: 110
      color: "#7c4630"
      kinds:
        haslet: { contains: [pork] }
    gyro meat:
      synonyms: [doner meat, doner kebab meat, kebab meat, shawarma meat, gyro]
      not: [needs cooking]
      may: [pork, gluten, soy, milk]
      from: [garlic, onion, beef, lamb]
      color: "#8a5a3c"
    beef:
      synonyms: [beef meat]
      may: []
      color: "#8b4a35"
      kinds:
        ground beef:
          synonyms: [minced beef, beef mince, hamburger, hamburger meat, ground chuck, ground round, ground sirloin, lean ground beef, ground beef chuck, ground steak, ground beef sirloin, ground beef round, ground black angus, ground angus]
          density: 0.95
          color: "#74432e"
          kinds:
            beef patty:
              synonyms: [hamburger patty, burger patty, ground beef patty, beef burger]
              short: [burger, patty]
              portion: 1
              grams: 113
        steak:
          synonyms: [beef steak]
          grams: 225
          kinds:
            rib eye steak:
              synonyms: [ribeye, rib eye, ribeye steak, rib steak, delmonico steak, entrecote, scotch fillet, beef rib eye]
            sirloin steak:
              synonyms: [sirloin, top sirloin, beef sirloin, top sirloin steak, beef top sirloin, rump steak, beef sirloin steak, picanha]
            strip steak:
              synonyms: [new york strip, new york strip steak, strip loin, top loin steak, ny strip, shell steak, new york steak]
            t-bone steak: { synonyms: [porterhouse, porterhouse steak, t bone] }
            flank steak:
              synonyms: [beef flank, beef flank steak, london broil, bavette, flap steak, flap meat]
              short: [flank]
            skirt steak: { synonyms: [beef skirt steak, arrachera, carne asada, fajita meat] }
            hanger steak: { synonyms: [onglet] }
            flat iron steak: { synonyms: [blade steak, top blade steak] }
            round steak: { synonyms: [top round steak, beef round steak, bottom round steak] }
            cube steak: { synonyms: [minute steak, cubed steak, beef cube steak] }
            shaved steak:
              synonyms: [sandwich steak, shaved beef, chipped steak, philly steak, steak um, beef sandwich steak]
              brands: [Steak-umm]
        beef tenderloin:
          synonyms: [filet mignon, fillet steak, beef fillet, fillet of beef, tenderloin steak, filet of beef, chateaubriand, filet mignon steak, beef filet, beef tenderloin steak, eye fillet]
        beef chuck:
          synonyms: [chuck roast, chuck, beef chuck roast, pot roast, chuck steak, beef shoulder, blade roast, braising steak, chuck eye roast, beef pot roast, arm roast, cross rib roast, chuck shoulder, beef shoulder roast]
        beef round:
          synonyms: [rump roast, top round, bottom round, eye of round, round roast, sirloin tip, beef roast, sirloin tip roast, silverside, topside, beef rump, beef top round, beef rump roast, eye of round roast, eye round, round tip, eye round roast, tip roast, beef sirloin tip]
        prime rib: { synonyms: [rib roast, standing rib roast, prime rib roast, rib eye roast, beef rib roast] }
        tri-tip: { synonyms: [tri tip roast, tri tip steak, beef tri tip, tri tip beef roast] }
        brisket: { synonyms: [beef brisket, smoked brisket] }
        beef stew meat:
          synonyms: [stew meat, stewing beef, stew beef, stewing steak, beef for stew, beef tip, sirloin tip cube]
        short rib: { grams: 225, synonyms: [beef short rib, beef rib, flanken, beef back rib, beef spare rib, beef back rib] }
        beef shank: { synonyms: [beef shin, shin of beef], roles: [] }
        beef cheek:
        oxtail: { synonyms: [ox tail], roles: [] }
        beef bone:
          synonyms: [marrow bone, soup bone, bone marrow, beef marrow bone, beef soup bone, beef neck bone, meat bone, beef marrow]
          roles: []
        roast beef:
          synonyms: [deli roast beef, rare roast beef, italian beef, beef deli roast]
          not: [needs cooking]
          portion: 4 slice
          grams: 25
          color: "#a8584c"
        corned beef:
          synonyms: [salt beef, corned beef brisket, bully beef]
          not: [needs cooking]
          may: [mustard]
          portion: 4 slice
          grams: 28
          color: "#b5514e"
        pastrami:
          synonyms: [beef pastrami, montreal smoked meat, smoked meat]
          not: [needs cooking]
          may: [mustard]
          from: [coriander, black pepper]
          portion: 4 slice
          grams: 28
          color: "#a2423d"
        dried beef: { synonyms: [chipped beef, smoked beef], not: [needs cooking], portion: 4 slice, grams: 8 }
        bresaola:
          synonyms: [basturma, pastirma, cecina]
          not: [needs cooking]
          portion: 4 slice
          grams: 10
          color: "#85272d"
        beef jerky:
          synonyms: [jerky, biltong, machaca, carne seca]
          roles: []
          not: [needs cooking]
          may: [soy, gluten, fish]
    veal:
      synonyms: [veal shoulder, veal stew meat, veal roast, veal breast]
      may: []
      from: [beef]
      color: "#d4a08c"
      kinds:
        veal cutlet:
          synonyms: [veal scallopini, veal scaloppine, veal escalope, veal scallop, veal medallion]
          portion: 1
          grams: 110
        veal chop: { synonyms: [veal rib chop, veal loin chop], grams: 220 }
        veal shank: { synonyms: [osso buco], roles: [] }
        veal bone: { synonyms: [veal knuckle], roles: [] }
        ground veal: { synonyms: [minced veal, veal mince], density: 0.95 }
    pork:
      synonyms: [pork meat, pig, pork stew meat]
      contains: [pork]
      may: []
      color: "#d3a084"
      kinds:
        ground pork: { synonyms: [minced pork, pork mince, pork patty, pork burger], density: 0.95 }
        pork shoulder:
          synonyms: [pork butt, boston butt, pork shoulder roast, pork butt roast, picnic shoulder, boston butt roast, pork picnic roast, pork neck, pork collar, pork steak, pork blade steak, pork shoulder butt, pork cheek]
        pork loin:
          synonyms: [pork loin roast, pork roast, loin of pork, pork sirloin, pork rib roast, pork leg, fresh ham, pork loin filet, crown roast of pork]
        pork tenderloin: { grams: 450, synonyms: [pork fillet, pork medallion, pork filet, pork tenderloin medallion] }
        pork chop:
          synonyms: [pork loin chop, pork rib chop, center cut pork chop, loin chop, pork sirloin chop]
          portion: 1
          grams: 150
        pork cutlet: { synonyms: [pork schnitzel, pork escalope], portion: 1, grams: 110 }
        pork belly: { synonyms: [side pork, belly pork] }
        pork rib:
          synonyms: [sparerib, spare rib, pork sparerib, pork spare rib, country style rib, country style pork rib, st louis rib, country ribs, country pork rib, pork country style rib, riblet]
          short: [rib]
          roles: []
          kinds:
            baby back rib: { synonyms: [back rib, pork back rib, baby back pork rib, pork baby back rib] }
        pig's foot: { synonyms: [pig's feet, trotter, pork feet, pig trotter], plural: pig's feet, roles: [] }
        pork bone: { synonyms: [pork neck bone, neck bone], roles: [] }
        pulled pork:
          synonyms: [barbecue pork, bbq pork, kalua pork, barbecued pork]
          not: [needs cooking]
          may: [mustard, fish, gluten, soy]
          color: "#96532f"
        carnitas: { synonyms: [pork carnitas], not: [needs cooking] }
        roast pork: { synonyms: [porchetta, pernil, lechon], not: [needs cooking] }
        char siu:
          synonyms: [chinese barbecued pork, char siu pork, chinese roast pork, chashu]
          not: [needs cooking]
          contains: [soy, gluten]
          may: [sesame, alcohol, mollusc]
          from: [honey, soy sauce]
          color: "#b23f2d"
        ham:
          synonyms: [deli ham, smoked ham, boiled ham, baked ham, black forest ham, honey ham, virginia ham, ham steak, gammon, jambon, prosciutto cotto, spiral ham, honey baked ham, bone in ham, picnic ham, tavern ham, chipped ham]
          not: [needs cooking]
          portion: 3 slice
          grams: 25
          density: 0.6
          color: "#e79c98"
          kinds:
            prosciutto:
              synonyms: [parma ham, prosciutto di parma, prosciutto crudo, prosciutto ham, bayonne ham, san daniele]
              portion: 3 slice
              grams: 14
              color: "#d4706c"
            serrano ham:
              synonyms: [jamon serrano, jamon, iberico ham, jamon iberico, spanish ham, presunto]
              grams: 14
              color: "#b8484a"
            speck: { grams: 14 }
            country ham: { synonyms: [smithfield ham] }
            tasso: { synonyms: [tasso ham], is: [spicy], from: [chile pepper] }
            deviled ham:
              synonyms: [ham spread, deviled ham meat spread]
              roles: [filling, spread]
              may: [mustard]
              portion: 2 ounce
        ham hock:
          grams: 350
          synonyms: [smoked ham hock, ham bone, pork hock, ham shank, pork knuckle, pork shank]
          roles: []
          from: [ham]
        bacon:
          synonyms: [streaky bacon, smoked bacon, bacon rasher, bacon strip, thick cut bacon, slab bacon, applewood smoked bacon, lardon, maple bacon, peppered bacon, side bacon]
          short: [rasher]
          roles: [filling, crunch]
          is: [crisp]
          portion: 3 slice
          grams: 25
          density: 0.5
          color: "#b0472f"
          kinds:
            pancetta: { synonyms: [italian bacon, pancetta bacon], grams: 12 }
            guanciale: { synonyms: [pork jowl, hog jowl], grams: 12 }
            bacon bit:
              synonyms: [real bacon bit, bacon crumble]
              roles: [topping]
              not: [needs cooking]
              may: [soy]
              portion: 1 tablespoon
            back bacon: { synonyms: [irish bacon, short cut bacon], not: [crisp], portion: 3 slice, grams: 30, color: '#dd9088' }
        canadian bacon:
          synonyms: [peameal bacon, canadian style bacon]
          portion: 2 slice
          grams: 25
          color: "#dd9088"
        salt pork: { synonyms: [fatback, fat back, lardo, salo], roles: [] }
        capicola:
          synonyms: [capocollo, coppa, capicola ham, cappicola, gabagool, capacola, hot capicola]
          not: [needs cooking]
          portion: 4 slice
          grams: 12
          color: "#c2554f"
        mortadella:
          synonyms: [mortadella sausage]
          not: [needs cooking]
          may: [tree nut, milk]
          portion: 4 slice
          grams: 18
          color: "#eab0a8"
        salami:
          synonyms: [genoa salami, hard salami, dry salami, italian salami, salame, saucisson, saucisson sec, finocchiona, cotto salami, fuet, salchichon, milano salami, napoli salami]
          not: [needs cooking]
          may: [milk, alcohol]
          from: [garlic]
          portion: 6 slice
          grams: 9
          color: "#b5443f"
          kinds:
            soppressata: { synonyms: [sopressata, sopressa] }
        pepperoni:
          synonyms: [pepperoni sausage]
          not: [needs cooking]
          may: [mustard]
          from: [chile pepper, paprika, beef]
          portion: 10 slice
          grams: 3
          color: "#bd3a26"
        nduja:
          synonyms: ["'nduja sausage", sobrasada]
          roles: [spread]
          is: [spicy]
          not: [needs cooking]
          from: [chile pepper]
          portion: 1 tablespoon
          density: 1
          color: "#c3361c"
        luncheon meat:
          synonyms: [canned ham, spiced ham, canned luncheon meat]
          brands: [Spam]
          not: [needs cooking]
          portion: 2 slice
          grams: 45
          color: "#e49a92"
        taylor ham: { synonyms: [pork roll, taylor pork roll], portion: 3 slice, grams: 28, color: "#d9857c" }
        scrapple: { synonyms: [goetta, livermush], may: [gluten], portion: 2 slice, grams: 55 }
        head cheese: { synonyms: [brawn, souse], not: [needs cooking], portion: 2 slice, grams: 28, from: [gelatin] }
    sausage:
      synonyms: [sausage link, link sausage, banger, bulk sausage, ground sausage, snag]
      may: [pork, gluten, sulphite, milk, mustard]
      portion: 1
      grams: 75
      density: 0.6
      color: "#96503a"
      kinds:
        pork sausage:
          synonyms: [ground pork sausage, bulk pork sausage, pork sausage link, cumberland sausage, chipolata, country sausage, toulouse sausage, lincolnshire sausage]
          portion: 2
          contains: [pork]
          kinds:
            sausage meat: { synonyms: [pork sausage meat, pork sausagemeat], portion: 4 ounce, density: 0.95 }
        breakfast sausage:
          synonyms: [sausage patty, breakfast link, sage sausage, maple sausage, pork sausage patty, breakfast sausage patty, lorne sausage, square sausage]
          brands: [Jimmy Dean]
          contains: [pork]
          from: [sage]
          grams: 50
        italian sausage:
          synonyms: [sweet italian sausage, mild italian sausage, fennel sausage, salsiccia, italian sausage link, sweet sausage, italian pork sausage, italian sweet sausage]
          contains: [pork]
          may: [sulphite]
          from: [fennel seed]
          grams: 90
          kinds:
            hot italian sausage:
              synonyms: [spicy italian sausage, hot sausage, spicy sausage]
              is: [spicy]
              from: [chile pepper]
        chorizo:
          synonyms: [chorizo sausage, mexican chorizo, longaniza]
          is: [spicy]
          contains: [pork]
          may: [milk, sulphite]
          from: [chile pepper, paprika, garlic]
          portion: 2 ounce
          color: "#b53d1f"
          kinds:
            spanish chorizo: { synonyms: [cured chorizo, dry chorizo, dried chorizo], not: [needs cooking] }
        linguica: { synonyms: [linguica sausage, chourico, portuguese sausage], contains: [pork], from: [paprika] }
        bratwurst:
          synonyms: [brat, bratwurst sausage, weisswurst, bockwurst, german sausage]
          contains: [pork]
          may: [gluten, sulphite, milk, mustard, egg]
          grams: 85
          color: "#b98560"
        knockwurst: { synonyms: [knackwurst, cervelat], contains: [pork] }
        smoked sausage:
          synonyms: [smoked pork sausage, hot link, rookworst, smoked sausage link]
          not: [needs cooking]
          kinds:
            kielbasa:
              synonyms: [polish sausage, kielbasa sausage, polska kielbasa, kolbasa]
              contains: [pork]
              from: [garlic]
            andouille:
              synonyms: [andouille sausage, cajun sausage]
              is: [spicy]
              contains: [pork]
              from: [chile pepper, garlic]
            cocktail sausage:
              synonyms: [cocktail wiener, little smokie, cocktail frank, smokie, cocktail weenie, vienna sausage, little smoked sausage, lit'l smokies, little smokies]
              portion: 6
              grams: 10
        summer sausage:
          synonyms: [thuringer, beef stick, lebanon bologna]
          not: [needs cooking]
          from: [beef]
          portion: 4 slice
          grams: 20
        hot dog:
          synonyms: [frankfurter, wiener, frank, hotdog, weiner, beef frank, beef hot dog, beef frankfurter, saveloy]
          may: [pork, gluten, sulphite, milk, mustard, soy, celery]
          from: [beef]
          grams: 50
          color: "#bf6248"
        bologna:
          short: [devon]
          synonyms: [baloney, polony, bologna sausage, devon sausage, fritz]
          not: [needs cooking]
          from: [beef]
          portion: 3 slice
          grams: 28
          color: "#e8a59b"
        leberkase:
          synonyms: [leberkaese, fleischkase]
          not: [needs cooking]
          contains: [pork]
          from: [beef]
          portion: 1 slice
          grams: 120
          color: "#d99a86"
        liverwurst:
          synonyms: [braunschweiger, liver sausage, leberwurst]
          roles: [filling, spread]
          not: [needs cooking]
          contains: [pork]
          from: [liver]
          portion: 2 ounce
          color: "#b58878"
        blood sausage:
          synonyms: [black pudding, morcilla, boudin noir]
          contains: [pork]
          portion: 2 slice
          grams: 35
          color: "#3e2422"
        boudin:
          synonyms: [boudin blanc, white pudding]
          contains: [pork]
          may: [gluten, sulphite, milk, mustard, egg, celery]
          from: [rice]
        chinese sausage:
          synonyms: [lap cheong, lap cheung, lop chong]
          contains: [pork, soy]
          may: [gluten, sulphite, milk, mustard, alcohol]
          grams: 40
        merguez:
          synonyms: [merguez sausage, lamb sausage]
          plural: merguez
          is: [spicy]
          portion: 2
          grams: 50
          from: [cumin, chile pepper, garlic, beef, lamb]
        sucuk:
          synonyms: [sujuk, soujouk]
          plural: sucuk
          is: [spicy]
          may: []
          portion: 2 ounce
          from: [cumin, garlic, beef]
        cevapi: { synonyms: [cevapcici], plural: cevapi, portion: 5, grams: 25, from: [beef, lamb] }
        boerewors: { plural: boerewors, grams: 120, from: [coriander, beef] }
        beef sausage: { from: [beef] }
        chicken sausage:
          synonyms: [chicken apple sausage, italian chicken sausage, chicken andouille sausage, andouille chicken sausage, chicken sausage patty]
          from: [chicken]
          color: "#c99a70"
        turkey sausage:
          synonyms: [italian turkey sausage, turkey kielbasa, turkey italian sausage, smoked turkey sausage, turkey breakfast sausage, ground turkey sausage, turkey sausage patty, turkey sausage link, turkey hot dog, turkey frank]
          from: [turkey]
          color: "#c08d68"
        vietnamese pork roll:
          synonyms: [cha lua, gio lua, vietnamese ham]
          not: [needs cooking]
          contains: [pork, fish]
          portion: 3 slice
          grams: 20
          color: "#e3c3b0"
        cotechino: { synonyms: [zampone], contains: [pork], grams: 450 }
    poultry:
      synonyms: [fowl]
      is: [vague]
      may: []
      color: "#e2bd8e"
      kinds:
        chicken:
          synonyms: [chicken meat, chicken piece, chicken part, dark meat chicken, chicken chunk, chook]
          density: 0.6
          kinds:
            whole chicken:
              synonyms: [roasting chicken, fryer chicken, broiler fryer chicken, frying chicken, broiler chicken, stewing hen, capon, stewing chicken, broiler fryer]
              short: [hen, fryer]
              roles: []
              grams: 1600
            chicken breast:
              synonyms: [chicken breast half, chicken breast halves, chicken fillet, chicken cutlet, breast of chicken, chicken breast fillet, chicken breast meat, white meat chicken, chicken escalope]
              portion: 1
              grams: 170
            chicken tender:
              synonyms: [chicken tenderloin, chicken breast tender, chicken strip, chicken breast tenderloin, chicken breast strip]
              portion: 3
              grams: 45
            chicken thigh:
              synonyms: [chicken thigh fillet, chicken thigh meat, chicken skinless thigh]
              portion: 1
              grams: 110
              color: "#c99763"
            chicken leg:
              synonyms: [chicken drumstick, drumstick, chicken leg quarter, chicken quarter]
              roles: []
              grams: 130
            chicken wing:
              synonyms: [chicken drumette, drumette, wingette, chicken wingette, chicken wing drummette, drummette]
              short: [wing]
              roles: []
              grams: 60
            ground chicken:
              synonyms: [minced chicken, chicken mince, ground chicken breast, ground white meat chicken]
              density: 0.95
            rotisserie chicken:
              synonyms: [roast chicken, roasted chicken, pulled chicken, barbecued chicken]
              not: [needs cooking]
              grams: 900
            canned chicken: { synonyms: [chunk chicken, chunk white chicken], not: [needs cooking] }
            deli chicken:
              synonyms: [deli chicken breast, smoked chicken, smoked chicken breast]
              not: [needs cooking]
              portion: 3 slice
              grams: 25
            breaded chicken:
              synonyms: [fried chicken, chicken nugget, chicken patty, chicken finger, breaded chicken tender, chicken schnitzel, popcorn chicken, breaded chicken cutlet, crispy chicken, breaded chicken breast, schnitty]
              is: [crisp]
              contains: [gluten]
              may: [egg, milk, soy]
              from: [bread crumb]
              grams: 110
              color: "#d49a4a"
            chicken bone: { synonyms: [chicken carcass, chicken back, chicken feet, chicken neck], roles: [] }
            chicken skin: { roles: [] }
        turkey:
          synonyms: [turkey meat, roast turkey, roasted turkey, deli turkey, oven roasted turkey, deli turkey meat]
          not: [needs cooking]
          portion: 3 ounce
          grams: 25
          density: 0.6
          color: "#e8c9a6"
          kinds:
            turkey breast:
              synonyms: [deli turkey breast, turkey cutlet, turkey tenderloin, turkey breast cutlet, roasted turkey breast, turkey breast tenderloin]
            smoked turkey:
              synonyms: [smoked turkey breast, smoked deli turkey, turkey ham, turkey pastrami]
              portion: 3 slice
            whole turkey: { roles: [], is: [needs cooking], grams: 5500 }
            turkey leg:
              synonyms: [turkey drumstick, turkey thigh, turkey wing, turkey neck, smoked turkey leg, smoked turkey wing]
              roles: []
              is: [needs cooking]
              grams: 400
            turkey carcass: { synonyms: [turkey bone], roles: [], is: [needs cooking] }
            ground turkey:
              synonyms: [minced turkey, turkey mince, ground turkey breast, turkey burger, turkey patty]
              is: [needs cooking]
              portion: 4 ounce
              grams: 113
              density: 0.95
              color: "#bd9470"
            turkey bacon:
              roles: [filling, crunch]
              is: [needs cooking, crisp]
              may: [soy]
              portion: 3 slice
              grams: 15
              color: "#b85c45"
            turkey pepperoni:
              synonyms: [turkey salami, pepperoni turkey]
              may: [mustard]
              from: [chile pepper]
              portion: 10 slice
              grams: 2
              color: "#bd3a26"
        duck:
          synonyms: [duckling, roast duck, peking duck, duck meat]
          color: "#9c5c40"
          kinds:
            duck breast: { synonyms: [magret, duck breast half], grams: 220 }
            duck leg: { synonyms: [duck drumstick], roles: [], grams: 200 }
            duck confit: { synonyms: [confit duck, confit duck leg, confit de canard], not: [needs cooking] }
        goose: { roles: [] }
        cornish hen: { synonyms: [cornish game hen, game hen, poussin, rock cornish hen], roles: [], grams: 600 }
        guinea fowl: { synonyms: [guinea hen], roles: [] }
    lamb:
      synonyms: [lamb meat, lamb stew meat]
      may: []
      color: "#93503c"
      kinds:
        ground lamb: { synonyms: [minced lamb, lamb mince, lamb patty, lamb burger], density: 0.95 }
        leg of lamb: { synonyms: [lamb leg, roast lamb, lamb roast, lamb steak] }
        lamb shoulder: { synonyms: [shoulder of lamb, lamb neck, lamb breast, lamb shoulder roast] }
        lamb chop:
          synonyms: [lamb loin chop, lamb rib chop, lamb cutlet, lamb loin, lamb shoulder chop, chump chop, barnsley chop]
          roles: []
          grams: 100
        rack of lamb: { grams: 680, synonyms: [lamb rack, lamb rib], roles: [] }
        lamb shank: { roles: [], grams: 400 }
        mutton: { synonyms: [hogget] }
    goat meat: { synonyms: [cabrito, chevon, goat stew meat], short: [goat], may: [] }
    game:
      synonyms: [game meat, wild game]
      is: [vague]
      may: []
      color: "#743c2e"
      kinds:
        venison:
          synonyms: [deer meat, ground venison, venison steak, deer, venison roast, backstrap, reindeer, venison stew meat, venison tenderloin]
        elk: { synonyms: [moose, elk meat, caribou, antelope] }
        bison: { synonyms: [ground bison, buffalo meat, ground buffalo, buffalo steak] }
        wild boar: { synonyms: [boar], contains: [pork] }
        rabbit: { synonyms: [hare, rabbit meat], roles: [] }
        quail: { roles: [], grams: 120 }
        pheasant: { synonyms: [partridge, grouse, pheasant breast], roles: [] }
        squab: { synonyms: [pigeon, dove, dove breast], roles: [] }
        alligator: { synonyms: [alligator meat, gator] }
        frog leg: { roles: [] }
        ostrich: { synonyms: [emu] }
        squirrel: { roles: [] }
        kangaroo:
    offal:
      synonyms: [variety meat, organ meat]
      roles: []
      is: [vague]
      color: "#70392f"
      kinds:
        liver:
          synonyms: [pork liver, lamb liver]
          kinds:
            chicken liver: { roles: [filling], may: [], grams: 40, from: [chicken] }
            beef liver: { synonyms: [calf's liver, calves liver, veal liver], may: [], from: [beef] }
            foie gras: { synonyms: [duck liver, goose liver], may: [], from: [duck] }
        giblet:
          synonyms: [turkey giblet, chicken giblet, gizzard, chicken gizzard, chicken heart]
          may: []
          from: [chicken]
        beef tongue:
          synonyms: [ox tongue, lengua, tongue, veal tongue, pork tongue]
          roles: [filling]
          may: []
          from: [beef]
          portion: 3 ounce
        tripe: { synonyms: [beef tripe, honeycomb tripe, lampredotto], from: [beef] }
        lamb kidney: { synonyms: [beef kidney, veal kidney], may: [], from: [lamb] }
        beef heart: { synonyms: [ox heart], may: [], from: [beef] }
        veal sweetbread: { synonyms: [sweetbread], may: [], from: [veal] }
        chitterling: { synonyms: [chitlin, pork intestine], contains: [pork] }
        sausage casing: { synonyms: [hog casing, caul fat], short: [casing] }
        haggis: { contains: [gluten], from: [oat, onion, lamb, liver] }
        beef tendon: { may: [], from: [beef] }
        pork blood: { synonyms: [pig blood], contains: [pork] }
    pate:
      synonyms: [liver pate, chicken liver pate, pork pate, country pate, terrine, pate de campagne, leverpostej, chopped liver, brussels pate, ardennes pate]
      roles: [spread, filling]
      not: [needs cooking]
      may: [pork, milk, egg, gluten, alcohol, tree nut]
      from: [liver]
      portion: 2 tablespoon
      density: 0.95
      color: "#a47b68"
    rillettes:
      synonyms: [pork rillettes, potted meat, cretons]
      roles: [spread, filling]
      not: [needs cooking]
      may: [pork, milk, gluten, alcohol]
      portion: 2 ounce
      density: 0.95

animal fat:
  synonyms: [dripping, pan dripping, meat dripping, rendered fat, cooking fat]
  group: fat
  roles: []
  is: [vague]
  contains: [meat]
  may: [pork]
  density: 0.9
  color: "#f3ead2"
  kinds:
    lard: { synonyms: [pork fat, manteca, leaf lard, pork lard], contains: [pork] }
    bacon grease: { synonyms: [bacon fat, bacon dripping], is: [savory], contains: [pork], from: [bacon] }
    tallow: { synonyms: [beef fat, beef dripping, beef tallow], is: [savory], may: [], from: [beef] }
    suet: { synonyms: [beef suet], may: [gluten], from: [beef] }
    duck fat: { synonyms: [goose fat], is: [savory], may: [], from: [duck] }
    schmaltz:
      synonyms: [chicken fat, turkey dripping, turkey fat, chicken dripping]
      is: [savory]
      may: []
      from: [chicken]
