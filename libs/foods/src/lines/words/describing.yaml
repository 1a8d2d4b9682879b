# Words that stand beside a food's name and add no other food to it.
# Makers and grocers of many kinds of food. A brand of one food belongs in that food's `brands`.
makers: [heinz, kraft, mccormick, nestle, goya, dole, smuckers, campbells, hunts, knorr, barilla, hormel, smithfield,
  sargento, tillamook, cabot, kerrygold, galbani, belgioioso, johnsonville, butterball, applegate, kirkland, safeway,
  lucerne, progresso, planters, ortega, herdez, vlasic, claussen, maille, kikkoman, mutti, cirio, napolina, belazu,
  tesco, sainsburys, waitrose, asda, morrisons, aldi, lidl, brakes, bidfood, sysco, costco, coles, woolworths,
  masterfoods, tiptree, tracklements, stokes, baxters, richmond, sacla, genius, schar, youngs, bernard, matthews, mattessons,
  princes, anchor, arla, pataks, sharwoods, geetas, opies, booker, ocado, cadbury, ghirardelli, callebaut, valrhona, boiron, funkin]
# Places, varieties, cuts and the words of a wholesaler's list.
others: [west, north, south, east, northern, welsh, cornish, australian, aussie, tasmanian, norwegian, belgian, austrian,
  portuguese, lebanese, peruvian, brazilian, argentine, atlantic, pacific, alaskan, wiltshire, somerset, yorkshire,
  suffolk, norfolk, devonshire, sussex, vermont, wisconsin, virginia, maine, normandy, madagascan, calabrian, florida,
  hass, haas, navel, braeburn, chantenay, angus, hereford, wagyu, berkshire, freshwater, hickory, oak, applewood,
  farmhouse, barista, catering, wholesale, slow, stewing, rindless, outdoor, reared, dop, pdo, aop]
