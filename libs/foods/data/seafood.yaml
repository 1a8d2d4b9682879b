seafood:
  synonyms: [mixed seafood, seafood mix]
  group: protein
  roles: [filling]
  is: [vague, savory, needs cooking]
  contains: []
  may: [fish, crustacean, mollusc]
  portion: 4 ounce
  density: 0.65
  color: "#f0dcc8"
  kinds:
    fish:
      synonyms: [fish fillet, fish steak, whole fish]
      is: [vague]
      contains: [fish]
      may: []
      grams: 150
      kinds:
        white fish:
          synonyms: [white fish fillet, firm white fish, whitefish, whitefish fillet, white fleshed fish, mild white fish, flathead]
          color: "#f5eee0"
          kinds:
            cod: { synonyms: [cod fillet, codfish, scrod, cod fish, lingcod] }
            haddock: { synonyms: [haddock fillet] }
            pollock: { synonyms: [pollack, coley, alaska pollock] }
            hake: { synonyms: [whiting, hoki, merluza] }
            halibut: { synonyms: [halibut fillet, halibut steak] }
            flounder: { synonyms: [plaice, fluke, flounder fillet] }
            sole: { synonyms: [dover sole, lemon sole, sole fillet] }
            turbot: { synonyms: [john dory] }
            tilapia: { synonyms: [tilapia fillet] }
            catfish: { synonyms: [catfish fillet, swai, basa] }
            red snapper: { synonyms: [snapper, snapper fillet, red snapper fillet, rockfish, redfish] }
            grouper: { synonyms: [grouper fillet] }
            sea bass:
              synonyms: [bass, branzino, striped bass, chilean sea bass, barramundi, black bass, seabass, corvina]
            sea bream: { synonyms: [bream, dorade, porgy, pomfret] }
            mahi mahi: { synonyms: [mahimahi, mahi, dorado] }
            monkfish:
            orange roughy: { synonyms: [roughy] }
            perch: { synonyms: [ocean perch, crappie, bluegill] }
            walleye: { synonyms: [pike, pickerel, zander] }
            skate: { synonyms: [skate wing] }
        black cod: { synonyms: [sablefish, butterfish] }
        salt cod:
          synonyms: [bacalao, saltfish, baccala, salted cod, bacalhau, salt fish, stockfish, salted codfish, dried cod, salt codfish]
          from: [cod]
          color: "#efe4c8"
        salmon:
          synonyms: [salmon fillet, salmon steak, sockeye salmon, atlantic salmon, king salmon, wild salmon]
          color: "#f08f6a"
          kinds:
            smoked salmon:
              short: [nova]
              synonyms: [lox, nova lox, cold smoked salmon, hot smoked salmon, nova salmon]
              not: [needs cooking]
              portion: 2 ounce
              grams: 20
              color: "#f37f55"
            gravlax:
              synonyms: [gravad lax, cured salmon, gravadlax]
              not: [needs cooking]
              may: [alcohol]
              from: [dill]
              portion: 2 ounce
              grams: 20
            canned salmon:
              synonyms: [tinned salmon, pink salmon, red salmon]
              not: [needs cooking]
              portion: 3 ounce
        arctic char: { synonyms: [artic char, char fillet], color: "#f08f6a" }
        trout:
          synonyms: [rainbow trout, trout fillet, steelhead, sea trout]
          color: "#eab39a"
          kinds:
            smoked trout: { not: [needs cooking], portion: 2 ounce }
        tuna:
          synonyms: [tuna fish, canned tuna, tinned tuna, albacore, albacore tuna, chunk light tuna, white tuna, light tuna, tunafish, solid white tuna]
          brands: [StarKist, Bumble Bee]
          not: [needs cooking]
          portion: 3 ounce
          color: "#d9b59b"
          kinds:
            tuna steak:
              synonyms: [ahi tuna, ahi, fresh tuna, yellowfin tuna, tuna fillet, sushi grade tuna, ahi tuna steak, bluefin tuna, tuna loin]
              is: [needs cooking]
              portion: 4 ounce
              color: "#b8434f"
        swordfish: { synonyms: [swordfish steak, marlin] }
        shark: { synonyms: [shark steak, dogfish] }
        yellowtail: { synonyms: [hamachi, amberjack, kingfish, wahoo, pompano] }
        mackerel:
          synonyms: [mackerel fillet, spanish mackerel]
          color: "#bfb2a0"
          kinds:
            smoked mackerel: { not: [needs cooking], portion: 3 ounce }
        bluefish: { synonyms: [shad, milkfish] }
        mullet: { synonyms: [red mullet] }
        carp:
        sturgeon:
        flying fish:
        herring:
          synonyms: [herring fillet]
          color: "#c4c2bc"
          kinds:
            pickled herring:
              synonyms: [matjes herring, rollmop, matjes, soused herring]
              is: [wet]
              not: [needs cooking]
              may: [mustard, milk]
              from: [onion, vinegar]
              portion: 2 ounce
            kipper: { synonyms: [smoked herring, kippered herring] }
        sardine:
          synonyms: [pilchard, canned sardine, sprat, sardine fillet]
          not: [needs cooking]
          portion: 3
          grams: 25
          color: "#aeb0ae"
        smelt: { synonyms: [whitebait], grams: 20 }
        anchovy:
          synonyms: [anchovy fillet, anchovy filet, boquerones, white anchovy]
          roles: [topping, seasoning]
          not: [needs cooking]
          portion: 3
          grams: 4
          color: "#9a7360"
        dried anchovy: { synonyms: [ikan bilis, niboshi, dried fish], roles: [], grams: 1, from: [anchovy] }
        eel: { synonyms: [unagi, smoked eel], may: [soy, gluten] }
        smoked whitefish:
          synonyms: [smoked fish, smoked sable, smoked dried fish]
          not: [needs cooking]
          from: [white fish]
          portion: 3 ounce
        smoked haddock: { synonyms: [finnan haddie, smoked cod], from: [haddock] }
        fish stick:
          synonyms: [fish finger, breaded fish, battered fish, breaded fish fillet]
          is: [crisp]
          contains: [gluten]
          may: [egg, milk, soy]
          from: [bread crumb, cod]
          portion: 4
          grams: 28
          color: "#dfa448"
        fish cake:
          synonyms: [fishcake, kamaboko, fish ball, narutomaki, gefilte fish]
          may: [gluten, egg, soy, milk, crustacean]
          portion: 1
          grams: 85
        imitation crab:
          synonyms: [imitation crabmeat, imitation crab meat, surimi, crab stick, krab, seafood stick, imitation lobster]
          not: [needs cooking]
          may: [crustacean, egg, gluten, soy]
          from: [pollock]
          portion: 3 ounce
          grams: 17
          color: "#f2a89a"
        fish bone: { synonyms: [fish head, fish frame], roles: [] }
        bonito flake:
          synonyms: [katsuobushi, dried bonito, dried bonito flake, bonito, katsuo bushi]
          roles: [seasoning]
          not: [needs cooking]
          from: [tuna]
          portion: 1 tablespoon
          density: 0.05
        fish roe:
          synonyms: [roe, tobiko, masago, cod roe, tarama, mentaiko, flying fish roe]
          roles: [topping]
          not: [needs cooking]
          portion: 1 tablespoon
          density: 1
          color: "#ee7a30"
          kinds:
            caviar: { synonyms: [lumpfish roe, lumpfish caviar], color: "#2d2b2a" }
            salmon roe: { synonyms: [ikura, trout roe, salmon caviar], from: [salmon] }
            bottarga: { roles: [seasoning] }
    shellfish:
      is: [vague]
      may: [crustacean, mollusc]
      kinds:
        shrimp:
          synonyms: [prawn, king prawn, tiger prawn, jumbo shrimp, tiger shrimp, bay shrimp, salad shrimp, rock shrimp, cocktail shrimp, gulf shrimp]
          contains: [crustacean]
          may: [sulphite]
          grams: 15
          color: "#f4a284"
          kinds:
            dried shrimp: { synonyms: [shrimp powder], roles: [], grams: 1, density: 0.4 }
            shrimp shell: { synonyms: [shrimp head], roles: [] }
        crab:
          synonyms: [crabmeat, crab meat, lump crabmeat, lump crab, lump crab meat, dungeness crab, blue crab, crab claw, jumbo lump crabmeat]
          not: [needs cooking]
          contains: [crustacean]
          may: []
          portion: 3 ounce
          density: 0.57
          color: "#f5d5c3"
          kinds:
            crab leg: { synonyms: [king crab, snow crab, king crab leg, snow crab leg] }
            soft-shell crab:
              synonyms: [softshell crab, soft shelled crab]
              is: [needs cooking]
              portion: 1
              grams: 90
            crab cake:
              synonyms: [crabcake]
              is: [needs cooking]
              contains: [egg, gluten]
              may: [mustard, milk, fish, celery]
              from: [mayonnaise, bread crumb]
              portion: 1
              grams: 100
              color: "#d9a259"
        lobster:
          grams: 150
          synonyms: [lobster meat, lobster tail, spiny lobster, maine lobster, moreton bay bug, balmain bug]
          contains: [crustacean]
          may: []
          color: "#ee8467"
        crawfish:
          synonyms: [crayfish, crawfish tail, crawdad, crawfish tail meat, yabby]
          contains: [crustacean]
          may: []
          grams: 8
          color: "#e2684a"
        langoustine: { synonyms: [langostino, scampi], contains: [crustacean], may: [], grams: 30 }
        clam:
          density: 0.96
          synonyms: [littleneck clam, littleneck, cherrystone clam, manila clam, quahog, razor clam, cockle, clam meat, steamer clam, baby clam, little neck clam]
          contains: [mollusc]
          may: []
          grams: 12
          color: "#dcc6a2"
        mussel:
          synonyms: [black mussel, green lipped mussel]
          contains: [mollusc]
          may: []
          grams: 10
          color: "#e5a05c"
        oyster:
          density: 1.05
          synonyms: [shucked oyster]
          contains: [mollusc]
          may: []
          portion: 6
          grams: 20
          color: "#c9c2ae"
          kinds:
            smoked oyster: { synonyms: [smoked mussel], not: [needs cooking], grams: 7 }
        scallop:
          synonyms: [sea scallop, bay scallop, diver scallop]
          contains: [mollusc]
          may: []
          grams: 28
          kinds:
            dried scallop: { synonyms: [conpoy], roles: [], grams: 5 }
        squid: { grams: 85, synonyms: [calamari, squid ring, squid tube, cuttlefish, calamari ring], contains: [mollusc], may: [] }
        octopus: { synonyms: [baby octopus, pulpo], contains: [mollusc], may: [], color: "#c78d8d" }
        conch: { synonyms: [whelk, conch meat], contains: [mollusc], may: [] }
        abalone: { roles: [], contains: [mollusc], may: [] }
        snail: { synonyms: [escargot, periwinkle, winkle], roles: [], contains: [mollusc], may: [] }
    sea urchin: { synonyms: [uni], roles: [], not: [needs cooking], contains: [animal] }

squid ink:
  synonyms: [cuttlefish ink]
  group: seasoning
  roles: []
  is: [savory]
  contains: [mollusc]
  from: [squid]
  density: 1.05
  color: "#1d1b1f"
