# Nutrients in 100 g: grams, with sodium in milligrams. `density` is grams per milliliter, as measured by the cup.
# The figures are from the USDA National Nutrient Database for Standard Reference, which is in the public domain.
#
# To add a food, write only its `usda` number and run `npx tsx tools/fill-nutrients.ts FOLDER`. The choice of number is
# model-written, and is the nearest match where the USDA lacks the food. So is `loss`, the share of a bought weight that
# is not eaten: bone, shell, or what fries out of bacon.
#
# A food with no entry takes its parent's. A drink or a syrup with none goes by its own alcohol and sugar.
# The sections after `usual` apply when a line says so.
usual:
  flour: { usda: '20081', kcal: 364, protein: 10.33, fat: 0.98, carbohydrate: 76.31, sugar: 0.27, sodium: 2, density: 0.53 } # Wheat flour, white, all-purpose, enriched, bleached
  bread flour: { usda: '20083', kcal: 361, protein: 11.98, fat: 1.66, carbohydrate: 72.53, sugar: 0.31, sodium: 2, density: 0.58 } # Wheat flour, white, bread, enriched
  cake flour: { usda: '20084', kcal: 362, protein: 8.2, fat: 0.86, carbohydrate: 78.03, sugar: 0.31, sodium: 2, density: 0.58 } # Wheat flour, white, cake, enriched
  self-rising flour: { usda: '20082', kcal: 354, protein: 9.89, fat: 0.97, carbohydrate: 74.22, sugar: 0.22, sodium: 1193, density: 0.53 } # Wheat flour, white, all-purpose, self-rising, enriched
  whole wheat flour: { usda: '20080', kcal: 340, protein: 13.21, fat: 2.5, carbohydrate: 71.97, sugar: 0.41, sodium: 2, density: 0.51 } # Wheat flour, whole-grain
  rye flour: { usda: '20064', kcal: 349, protein: 10.88, fat: 1.52, carbohydrate: 75.43, sugar: 1.1, sodium: 2, density: 0.43 } # Rye flour, medium
  spelt flour: { usda: '20140', kcal: 338, protein: 14.57, fat: 2.43, carbohydrate: 70.19, sugar: 6.82, sodium: 8, density: 0.74 } # Spelt, uncooked
  barley flour: { usda: '20130', kcal: 345, protein: 10.5, fat: 1.6, carbohydrate: 74.52, sugar: 0.8, sodium: 4, density: 0.63 } # Barley flour or meal
  oat flour: { usda: '20132', kcal: 404, protein: 14.66, fat: 9.12, carbohydrate: 65.7, sugar: 0.8, sodium: 19, density: 0.44 } # Oat flour, partially debranned
  gluten-free flour: { usda: '20061', kcal: 366, protein: 5.95, fat: 1.42, carbohydrate: 80.13, sugar: 0.12, sodium: 0, density: 0.67 } # Rice flour, white
  rice flour: { usda: '20061', kcal: 366, protein: 5.95, fat: 1.42, carbohydrate: 80.13, sugar: 0.12, sodium: 0, density: 0.67 } # Rice flour, white
  almond flour: { usda: '12062', kcal: 590, protein: 21.4, fat: 52.52, carbohydrate: 18.67, sugar: 4.63, sodium: 19, density: 0.61 } # Nuts, almonds, blanched
  hazelnut flour: { usda: '12120', kcal: 628, protein: 14.95, fat: 60.75, carbohydrate: 16.7, sugar: 4.34, sodium: 0, density: 0.49 } # Nuts, hazelnuts or filberts
  chestnut flour: { usda: '12100', kcal: 369, protein: 5.01, fat: 3.91, carbohydrate: 78.43, sodium: 37 } # Nuts, chestnuts, european, dried, peeled
  coconut flour: { usda: '12108', kcal: 660, protein: 6.88, fat: 64.53, carbohydrate: 23.65, sugar: 7.35, sodium: 37 } # Nuts, coconut meat, dried (desiccated), not sweetened
  chickpea flour: { usda: '16157', kcal: 387, protein: 22.39, fat: 6.69, carbohydrate: 57.82, sugar: 10.85, sodium: 64, density: 0.39 } # Chickpea flour (besan)
  buckwheat flour: { usda: '20011', kcal: 335, protein: 12.62, fat: 3.1, carbohydrate: 70.59, sugar: 2.6, sodium: 11, density: 0.51 } # Buckwheat flour, whole-groat
  sorghum flour: { usda: '20648', kcal: 361, protein: 7.87, fat: 3.29, carbohydrate: 77.47, sugar: 1.87, sodium: 4, density: 0.51 } # Sorghum flour
  millet flour: { usda: '20647', kcal: 373, protein: 10.75, fat: 4.25, carbohydrate: 73.05, sugar: 1.66, sodium: 4, density: 0.5 } # Millet flour
  soy flour: { usda: '16115', kcal: 436, protein: 34.54, fat: 20.65, carbohydrate: 35.19, sugar: 7.5, sodium: 13, density: 0.36 } # Soy flour, full-fat, raw
  masa harina: { usda: '20017', kcal: 365, protein: 9.28, fat: 3.86, carbohydrate: 76.29, sugar: 1.61, sodium: 5, density: 0.48 } # Corn flour, masa, enriched, white
  vital wheat gluten: { usda: '48052', kcal: 370, protein: 75.16, fat: 1.85, carbohydrate: 13.79, sugar: 0, sodium: 29 } # Vital wheat gluten
  starch: { usda: '20027', kcal: 381, protein: 0.26, fat: 0.05, carbohydrate: 91.27, sugar: 0, sodium: 9, density: 0.54 } # Cornstarch
  tapioca: { usda: '20068', kcal: 358, protein: 0.19, fat: 0.02, carbohydrate: 88.69, sugar: 3.35, sodium: 1, density: 0.64 } # Tapioca, pearl, dry
  arrowroot: { usda: '20003', kcal: 357, protein: 0.3, fat: 0.1, carbohydrate: 88.15, sodium: 2, density: 0.54 } # Arrowroot flour
  leavener: { usda: '18369', kcal: 53, protein: 0, fat: 0, carbohydrate: 27.7, sugar: 0, sodium: 10600, density: 0.93 } # Leavening agents, baking powder, double-acting, sodium aluminum sulfate
  baking soda: { usda: '18372', kcal: 0, protein: 0, fat: 0, carbohydrate: 0, sugar: 0, sodium: 27360, density: 0.93 } # Leavening agents, baking soda
  yeast: { usda: '18375', kcal: 325, protein: 40.44, fat: 7.61, carbohydrate: 41.22, sugar: 0, sodium: 51, density: 0.81 } # Leavening agents, yeast, baker's, active dry
  fresh yeast: { usda: '18374', kcal: 105, protein: 8.4, fat: 1.9, carbohydrate: 18.1, sugar: 0, sodium: 30 } # Leavening agents, yeast, baker's, compressed
  sourdough starter: { usda: '20098', kcal: 124, protein: 4.37, fat: 0.98, carbohydrate: 25.12, sodium: 74 } # Pasta, homemade, made without egg, cooked
  cream of tartar: { usda: '18373', kcal: 258, protein: 0, fat: 0, carbohydrate: 61.5, sugar: 0, sodium: 52, density: 0.61 } # Leavening agents, cream of tartar
  brewer's yeast: { usda: '18375', kcal: 325, protein: 40.44, fat: 7.61, carbohydrate: 41.22, sugar: 0, sodium: 51, density: 0.81 } # Leavening agents, yeast, baker's, active dry
  nutritional yeast: { usda: '18375', kcal: 325, protein: 40.44, fat: 7.61, carbohydrate: 41.22, sugar: 0, sodium: 51, density: 0.81 } # Leavening agents, yeast, baker's, active dry
  thickener: { usda: '42281', kcal: 332, protein: 4.6, fat: 0.5, carbohydrate: 77.3, sugar: 0, sodium: 125 } # Gums, seed gums (includes locust bean, guar)
  gelatin: { usda: '19177', kcal: 335, protein: 85.6, fat: 0.1, carbohydrate: 0, sugar: 0, sodium: 196 } # Gelatins, dry powder, unsweetened
  agar: { usda: '11663', kcal: 306, protein: 6.21, fat: 0.3, carbohydrate: 80.88, sugar: 2.97, sodium: 102 } # Seaweed, agar, dried
  pectin: { usda: '19310', kcal: 325, protein: 0.3, fat: 0.3, carbohydrate: 90.4, sodium: 200 } # Pectin, unsweetened, dry mix
  lecithin: { usda: '04531', kcal: 763, protein: 0, fat: 100, carbohydrate: 0, sugar: 0, sodium: 0, density: 0.92 } # Oil, soybean lecithin
  protein powder: { usda: '14066', kcal: 352, protein: 78.13, fat: 1.56, carbohydrate: 6.25, sugar: 0, sodium: 156, density: 0.41 } # Beverages, Protein powder whey based
  spirulina: { usda: '11667', kcal: 290, protein: 57.47, fat: 7.72, carbohydrate: 23.9, sugar: 3.1, sodium: 1048, density: 0.47 } # Seaweed, spirulina, dried
  meringue powder: { usda: '01173', kcal: 382, protein: 81.1, fat: 0, carbohydrate: 7.8, sugar: 5.4, sodium: 1280 } # Egg, white, dried
  egg replacer: { usda: '20027', kcal: 381, protein: 0.26, fat: 0.05, carbohydrate: 91.27, sugar: 0, sodium: 9, density: 0.54 } # Cornstarch
  food coloring: { usda: '14429', kcal: 0, protein: 0, fat: 0, carbohydrate: 0, sugar: 0, sodium: 3, density: 1 } # Water, tap, municipal
  extract: { usda: '02050', kcal: 288, protein: 0.06, fat: 0.06, carbohydrate: 12.65, sugar: 12.65, sodium: 9, density: 0.88 } # Vanilla extract
  vanilla bean: { usda: '02050', kcal: 288, protein: 0.06, fat: 0.06, carbohydrate: 12.65, sugar: 12.65, sodium: 9, density: 0.88 } # Vanilla extract
  dough: { usda: '18069', kcal: 265, protein: 9.15, fat: 3.19, carbohydrate: 49.06, sugar: 5.07, sodium: 491, density: 0.19 } # Bread, white, commercially prepared (includes soft bread crumbs)
  crescent roll dough: { usda: '18014', kcal: 307, protein: 6.66, fat: 10.58, carbohydrate: 46.32, sugar: 7.4, sodium: 977 } # Biscuits, plain or buttermilk, refrigerated dough, higher fat
  biscuit dough: { usda: '18014', kcal: 307, protein: 6.66, fat: 10.58, carbohydrate: 46.32, sugar: 7.4, sodium: 977 } # Biscuits, plain or buttermilk, refrigerated dough, higher fat
  cookie dough: { usda: '18205', kcal: 436, protein: 4, fat: 19.48, carbohydrate: 61.22, sugar: 36.51, sodium: 291 } # Cookies, sugar, refrigerated dough
  pastry: { usda: '18334', kcal: 457, protein: 6.16, fat: 26.07, carbohydrate: 48.62, sodium: 409 } # Pie crust, standard-type, frozen, ready-to-bake, enriched
  puff pastry: { usda: '18337', kcal: 551, protein: 7.3, fat: 38.1, carbohydrate: 45.1, sugar: 0.74, sodium: 249 } # Puff pastry, frozen, ready-to-bake
  phyllo: { usda: '18338', kcal: 299, protein: 7.1, fat: 6, carbohydrate: 52.6, sugar: 0.18, sodium: 483 } # Phyllo dough
  kataifi: { usda: '18338', kcal: 299, protein: 7.1, fat: 6, carbohydrate: 52.6, sugar: 0.18, sodium: 483 } # Phyllo dough
  brik pastry: { usda: '18338', kcal: 299, protein: 7.1, fat: 6, carbohydrate: 52.6, sugar: 0.18, sodium: 483 } # Phyllo dough
  wonton wrapper: { usda: '18368', kcal: 291, protein: 9.8, fat: 1.5, carbohydrate: 57.9, sodium: 572 } # Wonton wrappers (includes egg roll wrappers)
  dumpling wrapper: { usda: '18368', kcal: 291, protein: 9.8, fat: 1.5, carbohydrate: 57.9, sodium: 572 } # Wonton wrappers (includes egg roll wrappers)
  egg roll wrapper: { usda: '18368', kcal: 291, protein: 9.8, fat: 1.5, carbohydrate: 57.9, sodium: 572 } # Wonton wrappers (includes egg roll wrappers)
  spring roll wrapper: { usda: '18368', kcal: 291, protein: 9.8, fat: 1.5, carbohydrate: 57.9, sodium: 572 } # Wonton wrappers (includes egg roll wrappers)
  pasta dough: { usda: '20093', kcal: 288, protein: 11.31, fat: 2.3, carbohydrate: 54.73, sodium: 26 } # Pasta, fresh-refrigerated, plain, as purchased
  rice paper: { usda: '20133', kcal: 364, protein: 5.95, fat: 0.56, carbohydrate: 80.18, sugar: 0.12, sodium: 182 } # Rice noodles, dry
  crumb crust: { usda: '18942', kcal: 501, protein: 5.1, fat: 24.83, carbohydrate: 64.3, sugar: 18.13, sodium: 471 } # Pie Crust, Cookie-type, Graham Cracker, Ready Crust
  chocolate crumb crust: { usda: '18943', kcal: 484, protein: 6.08, fat: 22.42, carbohydrate: 64.48, sugar: 26.31, sodium: 503 } # Pie Crust, Cookie-type, Chocolate, Ready Crust
  streusel: { usda: '18192', kcal: 502, protein: 6.1, fat: 24.1, carbohydrate: 64.5, sugar: 15.06, sodium: 524 } # Cookies, shortbread, commercially prepared, plain
  baking mix: { usda: '18010', kcal: 428, protein: 8, fat: 15.4, carbohydrate: 63.4, sugar: 11.65, sodium: 1276, density: 0.51 } # Biscuits, plain or buttermilk, dry mix
  pancake mix: { usda: '18289', kcal: 368, protein: 9.77, fat: 3.1, carbohydrate: 73.65, sugar: 16.03, sodium: 1082, density: 0.66 } # Pancakes, plain, dry mix, complete (includes buttermilk)
  cornbread mix: { usda: '18022', kcal: 418, protein: 7, fat: 12.2, carbohydrate: 69.5, sugar: 20.34, sodium: 817 } # Bread, cornbread, dry mix, enriched (includes corn muffin mix)
  muffin mix: { usda: '18275', kcal: 293, protein: 3.48, fat: 3.25, carbohydrate: 61, sugar: 32.73, sodium: 479 } # Muffins, blueberry, dry mix
  cake mix: { usda: '18144', kcal: 374, protein: 3.7, fat: 3.5, carbohydrate: 81.92, sugar: 43.29, sodium: 728 } # Cake, yellow, dry mix, regular, enriched
  white cake mix: { usda: '18137', kcal: 372, protein: 4.12, fat: 3.69, carbohydrate: 81.34, sugar: 42.08, sodium: 693 } # Cake mix, dry, white, regular
  chocolate cake mix: { usda: '18099', kcal: 428, protein: 5.9, fat: 15.6, carbohydrate: 73, sugar: 38.3, sodium: 825 } # Cake, chocolate, dry mix, regular
  angel food cake mix: { usda: '18087', kcal: 366, protein: 6.4, fat: 0.27, carbohydrate: 86.13, sugar: 61.33, sodium: 822 } # Cake mix, angelfood, dry
  brownie mix: { usda: '18152', kcal: 434, protein: 4, fat: 14.9, carbohydrate: 76.6, sodium: 303 } # Cookies, brownies, dry mix, regular
  cookie mix: { usda: '18161', kcal: 497, protein: 4.6, fat: 25.2, carbohydrate: 66.1, sodium: 290 } # Cookies, chocolate chip, dry mix
  pudding mix: { usda: '19202', kcal: 377, protein: 0, fat: 0.6, carbohydrate: 92.9, sugar: 92.9, sodium: 1441 } # Puddings, vanilla, dry mix, instant
  chocolate pudding mix: { usda: '19184', kcal: 378, protein: 2.3, fat: 1.9, carbohydrate: 87.9, sugar: 67.86, sodium: 1771 } # Puddings, chocolate, dry mix, instant
  custard powder: { usda: '20027', kcal: 381, protein: 0.26, fat: 0.05, carbohydrate: 91.27, sugar: 0, sodium: 9, density: 0.54 } # Cornstarch
  flavored gelatin: { usda: '19172', kcal: 381, protein: 7.8, fat: 0, carbohydrate: 90.5, sugar: 86.04, sodium: 466 } # Gelatin desserts, dry mix
  pie filling: { usda: '19314', kcal: 115, protein: 0.37, fat: 0.07, carbohydrate: 28, sodium: 18 } # Pie fillings, canned, cherry
  apple pie filling: { usda: '19312', kcal: 100, protein: 0.1, fat: 0.1, carbohydrate: 26.1, sugar: 13.8, sodium: 47 } # Pie fillings, apple, canned
  blueberry pie filling: { usda: '44158', kcal: 181, protein: 0.41, fat: 0.2, carbohydrate: 44.38, sugar: 37.75, sodium: 12, density: 1.11 } # Pie fillings, blueberry, canned
  pumpkin pie filling: { usda: '11426', kcal: 104, protein: 1.09, fat: 0.13, carbohydrate: 26.39, sodium: 208, density: 1.14 } # Pumpkin pie mix, canned
  saline solution: { usda: '06179', kcal: 35, protein: 5.06, fat: 0.01, carbohydrate: 3.64, sugar: 3.64, sodium: 7851, density: 1.22 } # Sauce, fish, ready-to-serve
  flower water: { usda: '14429', kcal: 0, protein: 0, fat: 0, carbohydrate: 0, sugar: 0, sodium: 3, density: 1 } # Water, tap, municipal
  bread: { usda: '18069', kcal: 265, protein: 9.15, fat: 3.19, carbohydrate: 49.06, sugar: 5.07, sodium: 491, density: 0.19 } # Bread, white, commercially prepared (includes soft bread crumbs)
  whole wheat bread: { usda: '18075', kcal: 252, protein: 12.45, fat: 3.5, carbohydrate: 42.71, sugar: 4.34, sodium: 455 } # Bread, whole-wheat, commercially prepared
  multigrain bread: { usda: '18035', kcal: 265, protein: 13.36, fat: 4.23, carbohydrate: 43.34, sugar: 6.39, sodium: 381 } # Bread, Multi-Grain (includes whole-grain)
  sprouted grain bread: { usda: '18035', kcal: 265, protein: 13.36, fat: 4.23, carbohydrate: 43.34, sugar: 6.39, sodium: 381 } # Bread, Multi-Grain (includes whole-grain)
  rye bread: { usda: '18060', kcal: 259, protein: 8.5, fat: 3.3, carbohydrate: 48.3, sugar: 3.85, sodium: 603 } # Bread, rye
  pumpernickel bread: { usda: '18044', kcal: 250, protein: 8.7, fat: 3.1, carbohydrate: 47.5, sugar: 0.53, sodium: 596 } # Bread, pumpernickel
  sourdough bread: { usda: '18029', kcal: 289, protein: 11.75, fat: 1.83, carbohydrate: 56.44, sugar: 2.56, sodium: 513 } # Bread, french or vienna (includes sourdough)
  country bread: { usda: '18029', kcal: 289, protein: 11.75, fat: 1.83, carbohydrate: 56.44, sugar: 2.56, sodium: 513 } # Bread, french or vienna (includes sourdough)
  french bread: { usda: '18029', kcal: 289, protein: 11.75, fat: 1.83, carbohydrate: 56.44, sugar: 2.56, sodium: 513 } # Bread, french or vienna (includes sourdough)
  italian bread: { usda: '18033', kcal: 271, protein: 8.8, fat: 3.5, carbohydrate: 50, sugar: 0.83, sodium: 613 } # Bread, italian
  ciabatta: { usda: '18033', kcal: 271, protein: 8.8, fat: 3.5, carbohydrate: 50, sugar: 0.83, sodium: 613 } # Bread, italian
  focaccia: { usda: '18973', kcal: 249, protein: 8.77, fat: 7.89, carbohydrate: 35.82, sugar: 1.75, sodium: 561 } # Focaccia, Italian flatbread, plain
  brioche: { usda: '18027', kcal: 287, protein: 9.5, fat: 6, carbohydrate: 47.8, sugar: 1.78, sodium: 380 } # Bread, egg
  challah: { usda: '18027', kcal: 287, protein: 9.5, fat: 6, carbohydrate: 47.8, sugar: 1.78, sodium: 380 } # Bread, egg
  potato bread: { usda: '18971', kcal: 266, protein: 12.5, fat: 3.13, carbohydrate: 47.07, sugar: 12.5, sodium: 375 } # Bread, potato
  oatmeal bread: { usda: '18039', kcal: 269, protein: 8.4, fat: 4.4, carbohydrate: 48.5, sugar: 8.14, sodium: 447 } # Bread, oatmeal
  raisin bread: { usda: '18047', kcal: 274, protein: 7.9, fat: 4.4, carbohydrate: 52.3, sugar: 5.68, sodium: 347 } # Bread, raisin, enriched
  cheese bread: { usda: '18972', kcal: 408, protein: 10.42, fat: 20.83, carbohydrate: 44.83, sugar: 2.08, sodium: 750 } # Bread, cheese
  garlic bread: { usda: '18963', kcal: 350, protein: 8.36, fat: 16.61, carbohydrate: 41.72, sugar: 3.69, sodium: 544 } # Garlic bread, frozen
  soda bread: { usda: '18032', kcal: 290, protein: 6.6, fat: 5, carbohydrate: 56, sodium: 398 } # Bread, irish soda, prepared from recipe
  cornbread: { usda: '18024', kcal: 266, protein: 6.7, fat: 7.1, carbohydrate: 43.5, sodium: 658 } # Bread, cornbread, prepared from recipe, made with low fat (2%) milk
  banana bread: { usda: '18019', kcal: 326, protein: 4.3, fat: 10.5, carbohydrate: 54.6, sodium: 302 } # Bread, banana, prepared from recipe, made with margarine
  breadstick: { usda: '18080', kcal: 412, protein: 12, fat: 9.5, carbohydrate: 68.4, sugar: 1.26, sodium: 713, density: 0.19 } # Bread sticks, plain
  roll: { usda: '18353', kcal: 293, protein: 9.9, fat: 4.3, carbohydrate: 52.7, sugar: 1.77, sodium: 544 } # Rolls, hard (includes kaiser)
  dinner roll: { usda: '18342', kcal: 310, protein: 10.86, fat: 6.47, carbohydrate: 52.04, sugar: 5.55, sodium: 467 } # Rolls, dinner, plain, commercially prepared (includes brown-and-serve)
  hoagie roll: { usda: '18349', kcal: 277, protein: 8.6, fat: 4.3, carbohydrate: 50.2, sugar: 0.31, sodium: 574 } # Rolls, french
  french roll: { usda: '18349', kcal: 277, protein: 8.6, fat: 4.3, carbohydrate: 50.2, sugar: 0.31, sodium: 574 } # Rolls, french
  hawaiian roll: { usda: '18344', kcal: 307, protein: 9.5, fat: 6.4, carbohydrate: 52, sugar: 4.3, sodium: 566 } # Rolls, dinner, egg
  bolillo: { usda: '28288', kcal: 318, protein: 10.65, fat: 5.8, carbohydrate: 55.77, sugar: 3.55, sodium: 506 } # Bread, roll, Mexican, bollilo
  bun: { usda: '18350', kcal: 278, protein: 9.87, fat: 3.76, carbohydrate: 50.15, sugar: 6.37, sodium: 500 } # Rolls, hamburger or hotdog, plain
  brioche bun: { usda: '18344', kcal: 307, protein: 9.5, fat: 6.4, carbohydrate: 52, sugar: 4.3, sodium: 566 } # Rolls, dinner, egg
  flatbread: { usda: '18041', kcal: 275, protein: 9.1, fat: 1.2, carbohydrate: 55.7, sugar: 1.3, sodium: 536 } # Bread, pita, white, enriched
  naan: { usda: '28307', kcal: 291, protein: 9.62, fat: 5.65, carbohydrate: 50.43, sugar: 3.55, sodium: 465 } # Bread, naan (Indian bread), plain, commercially prepared, refrigerated
  roti: { usda: '28306', kcal: 297, protein: 11.25, fat: 7.45, carbohydrate: 46.36, sugar: 2.72, sodium: 409 } # Bread, chapati or roti, plain, commercially prepared
  paratha: { usda: '28286', kcal: 326, protein: 6.36, fat: 13.2, carbohydrate: 45.35, sugar: 4.15, sodium: 452 } # Bread, paratha (Indian bread), whole wheat, frozen
  sandwich wrap: { usda: '18364', kcal: 301, protein: 8, fat: 6.7, carbohydrate: 51.21, sugar: 4.39, sodium: 686 } # Tortillas, ready-to-bake or -fry, flour, refrigerated
  tortilla: { usda: '18364', kcal: 301, protein: 8, fat: 6.7, carbohydrate: 51.21, sugar: 4.39, sodium: 686 } # Tortillas, ready-to-bake or -fry, flour, refrigerated
  whole wheat tortilla: { usda: '28295', kcal: 310, protein: 9.76, fat: 9.76, carbohydrate: 45.89, sugar: 2.44, sodium: 512 } # Tortillas, ready-to-bake or -fry, whole wheat
  corn tortilla: { usda: '18363', kcal: 218, protein: 5.7, fat: 2.85, carbohydrate: 44.64, sugar: 0.88, sodium: 45 } # Tortillas, ready-to-bake or -fry, corn
  bagel: { usda: '18001', kcal: 257, protein: 10.02, fat: 1.62, carbohydrate: 50.5, sugar: 5.05, sodium: 477 } # Bagels, plain, enriched, with calcium propionate (includes onion, poppy, sesame)
  cinnamon raisin bagel: { usda: '18005', kcal: 274, protein: 9.8, fat: 1.7, carbohydrate: 55.2, sugar: 5.98, sodium: 344 } # Bagels, cinnamon-raisin
  croissant: { usda: '18239', kcal: 406, protein: 8.2, fat: 21, carbohydrate: 45.8, sugar: 11.26, sodium: 467 } # Croissants, butter
  english muffin: { usda: '18258', kcal: 227, protein: 8.87, fat: 1.69, carbohydrate: 44.17, sugar: 3.53, sodium: 425 } # English muffins, plain, enriched, with ca prop (includes sourdough)
  biscuit: { usda: '18016', kcal: 353, protein: 7, fat: 16.3, carbohydrate: 44.6, sugar: 2.18, sodium: 580 } # Biscuits, plain or buttermilk, prepared from recipe
  arepa: { usda: '18363', kcal: 218, protein: 5.7, fat: 2.85, carbohydrate: 44.64, sugar: 0.88, sodium: 45 } # Tortillas, ready-to-bake or -fry, corn
  waffle: { usda: '18367', kcal: 291, protein: 7.9, fat: 14.1, carbohydrate: 32.9, sodium: 511 } # Waffles, plain, prepared from recipe
  pancake: { usda: '18293', kcal: 227, protein: 6.4, fat: 9.7, carbohydrate: 28.3, sodium: 439 } # Pancakes, plain, prepared from recipe
  crepe: { usda: '18293', kcal: 227, protein: 6.4, fat: 9.7, carbohydrate: 28.3, sodium: 439 } # Pancakes, plain, prepared from recipe
  scone: { usda: '18016', kcal: 353, protein: 7, fat: 16.3, carbohydrate: 44.6, sugar: 2.18, sodium: 580 } # Biscuits, plain or buttermilk, prepared from recipe
  french toast: { usda: '18269', kcal: 229, protein: 7.7, fat: 10.8, carbohydrate: 25, sodium: 479 } # French toast, prepared from recipe, made with low fat (2%) milk
  cheese: { usda: '01009', kcal: 403, protein: 24.9, fat: 33.14, carbohydrate: 1.28, sugar: 0.52, sodium: 621, density: 0.56 } # Cheese, cheddar
  american cheese: { usda: '01042', kcal: 366, protein: 18.13, fat: 30.71, carbohydrate: 4.78, sugar: 2.26, sodium: 1671, density: 0.59 } # Cheese, pasteurized process, American, fortified with vitamin D
  swiss cheese: { usda: '01040', kcal: 380, protein: 26.93, fat: 27.8, carbohydrate: 5.38, sugar: 1.32, sodium: 70, density: 0.56 } # Cheese, swiss
  gruyere: { usda: '01023', kcal: 413, protein: 29.81, fat: 32.34, carbohydrate: 0.36, sugar: 0.36, sodium: 714, density: 0.56 } # Cheese, gruyere
  comte: { usda: '01023', kcal: 413, protein: 29.81, fat: 32.34, carbohydrate: 0.36, sugar: 0.36, sodium: 714, density: 0.56 } # Cheese, gruyere
  mozzarella: { usda: '01028', kcal: 254, protein: 24.26, fat: 15.92, carbohydrate: 2.77, sugar: 1.13, sodium: 619 } # Cheese, mozzarella, part skim milk
  fresh mozzarella: { usda: '01026', kcal: 300, protein: 22.17, fat: 22.35, carbohydrate: 2.19, sugar: 1.03, sodium: 627, density: 0.47 } # Cheese, mozzarella, whole milk
  burrata: { usda: '01026', kcal: 300, protein: 22.17, fat: 22.35, carbohydrate: 2.19, sugar: 1.03, sodium: 627, density: 0.47 } # Cheese, mozzarella, whole milk
  provolone: { usda: '01035', kcal: 351, protein: 25.58, fat: 26.62, carbohydrate: 2.14, sugar: 0.56, sodium: 876, density: 0.56 } # Cheese, provolone
  parmesan: { usda: '01032', kcal: 431, protein: 38.46, fat: 28.61, carbohydrate: 4.06, sugar: 0.9, sodium: 1529, density: 0.42 } # Cheese, parmesan, grated
  grana padano: { usda: '01033', kcal: 392, protein: 35.75, fat: 25.83, carbohydrate: 3.22, sugar: 0.8, sodium: 1376 } # Cheese, parmesan, hard
  pecorino: { usda: '01038', kcal: 387, protein: 31.8, fat: 26.94, carbohydrate: 3.63, sugar: 0.73, sodium: 1433 } # Cheese, romano
  asiago: { usda: '01033', kcal: 392, protein: 35.75, fat: 25.83, carbohydrate: 3.22, sugar: 0.8, sodium: 1376 } # Cheese, parmesan, hard
  fontina: { usda: '01020', kcal: 389, protein: 25.6, fat: 31.14, carbohydrate: 1.55, sugar: 1.55, sodium: 800, density: 0.56 } # Cheese, fontina
  taleggio: { usda: '01006', kcal: 334, protein: 20.75, fat: 27.68, carbohydrate: 0.45, sugar: 0.45, sodium: 629, density: 0.61 } # Cheese, brie
  monterey jack: { usda: '01025', kcal: 373, protein: 24.48, fat: 30.28, carbohydrate: 0.68, sugar: 0.5, sodium: 600, density: 0.56 } # Cheese, monterey
  colby: { usda: '01011', kcal: 394, protein: 23.76, fat: 32.11, carbohydrate: 2.57, sugar: 0.52, sodium: 604, density: 0.56 } # Cheese, colby
  colby jack: { usda: '01011', kcal: 394, protein: 23.76, fat: 32.11, carbohydrate: 2.57, sugar: 0.52, sodium: 604, density: 0.56 } # Cheese, colby
  mexican cheese blend: { usda: '01251', kcal: 358, protein: 23.54, fat: 28.51, carbohydrate: 1.75, sugar: 1.23, sodium: 338, density: 0.47 } # Cheese, Mexican blend
  italian cheese blend: { usda: '01027', kcal: 318, protein: 21.6, fat: 24.64, carbohydrate: 2.47, sugar: 1.01, sodium: 710 } # Cheese, mozzarella, whole milk, low moisture
  muenster: { usda: '01030', kcal: 368, protein: 23.41, fat: 30.04, carbohydrate: 1.12, sugar: 1.12, sodium: 628, density: 0.56 } # Cheese, muenster
  brick cheese: { usda: '01005', kcal: 371, protein: 23.24, fat: 29.68, carbohydrate: 2.79, sugar: 0.51, sodium: 560, density: 0.56 } # Cheese, brick
  havarti: { usda: '01030', kcal: 368, protein: 23.41, fat: 30.04, carbohydrate: 1.12, sugar: 1.12, sodium: 628, density: 0.56 } # Cheese, muenster
  gouda: { usda: '01022', kcal: 356, protein: 24.94, fat: 27.44, carbohydrate: 2.22, sugar: 2.22, sodium: 819 } # Cheese, gouda
  edam: { usda: '01018', kcal: 357, protein: 24.99, fat: 27.8, carbohydrate: 1.43, sugar: 1.43, sodium: 812 } # Cheese, edam
  tilsit: { usda: '01041', kcal: 340, protein: 24.41, fat: 25.98, carbohydrate: 1.88, sodium: 753 } # Cheese, tilsit
  limburger: { usda: '01024', kcal: 327, protein: 20.05, fat: 27.25, carbohydrate: 0.49, sugar: 0.49, sodium: 800, density: 0.57 } # Cheese, limburger
  port salut: { usda: '01034', kcal: 352, protein: 23.78, fat: 28.2, carbohydrate: 0.57, sugar: 0.57, sodium: 534, density: 0.56 } # Cheese, port de salut
  cheshire cheese: { usda: '01010', kcal: 387, protein: 23.37, fat: 30.6, carbohydrate: 4.78, sodium: 700 } # Cheese, cheshire
  brie: { usda: '01006', kcal: 334, protein: 20.75, fat: 27.68, carbohydrate: 0.45, sugar: 0.45, sodium: 629, density: 0.61 } # Cheese, brie
  camembert: { usda: '01007', kcal: 300, protein: 19.8, fat: 24.26, carbohydrate: 0.46, sugar: 0.46, sodium: 842, density: 1.04 } # Cheese, camembert
  reblochon: { usda: '01006', kcal: 334, protein: 20.75, fat: 27.68, carbohydrate: 0.45, sugar: 0.45, sodium: 629, density: 0.61 } # Cheese, brie
  blue cheese: { usda: '01004', kcal: 353, protein: 21.4, fat: 28.74, carbohydrate: 2.34, sugar: 0.5, sodium: 1146, density: 0.57 } # Cheese, blue
  roquefort: { usda: '01039', kcal: 369, protein: 21.54, fat: 30.64, carbohydrate: 2, sodium: 1809 } # Cheese, roquefort
  feta: { usda: '01019', kcal: 264, protein: 14.21, fat: 21.28, carbohydrate: 4.09, sugar: 4.09, sodium: 917, density: 0.63 } # Cheese, feta
  goat cheese: { usda: '01159', kcal: 268, protein: 18.52, fat: 21.08, carbohydrate: 0, sugar: 0.89, sodium: 459 } # Cheese, goat, soft type
  halloumi: { usda: '01227', kcal: 325, protein: 24.51, fat: 24.35, carbohydrate: 2.04, sugar: 0.55, sodium: 1808, density: 0.41 } # Cheese, dry white, queso seco
  paneer: { usda: '01229', kcal: 310, protein: 20.38, fat: 24.31, carbohydrate: 2.53, sugar: 1.76, sodium: 704, density: 0.5 } # Cheese, white, queso blanco
  queso fresco: { usda: '01228', kcal: 299, protein: 18.09, fat: 23.82, carbohydrate: 2.98, sugar: 2.32, sodium: 751, density: 0.52 } # Cheese, fresh, queso fresco
  panela cheese: { usda: '01229', kcal: 310, protein: 20.38, fat: 24.31, carbohydrate: 2.53, sugar: 1.76, sodium: 704, density: 0.5 } # Cheese, white, queso blanco
  cotija: { usda: '01267', kcal: 366, protein: 20, fat: 30, carbohydrate: 3.97, sugar: 0, sodium: 1400, density: 0.51 } # Queso cotija
  oaxaca cheese: { usda: '01166', kcal: 356, protein: 22.6, fat: 28.26, carbohydrate: 2.87, sugar: 2.87, sodium: 705, density: 0.56 } # Cheese, mexican, queso asadero
  chihuahua cheese: { usda: '01167', kcal: 374, protein: 21.56, fat: 29.68, carbohydrate: 5.56, sugar: 5.56, sodium: 617, density: 0.56 } # Cheese, mexican, queso chihuahua
  cream cheese: { usda: '01017', kcal: 342, protein: 5.93, fat: 34.24, carbohydrate: 4.07, sugar: 3.21, sodium: 365, density: 0.98 } # Cheese, cream
  mascarpone: { usda: '01017', kcal: 342, protein: 5.93, fat: 34.24, carbohydrate: 4.07, sugar: 3.21, sodium: 365, density: 0.98 } # Cheese, cream
  ricotta: { usda: '01037', kcal: 138, protein: 11.39, fat: 7.91, carbohydrate: 5.14, sugar: 0.31, sodium: 99, density: 1.05 } # Cheese, ricotta, part skim milk
  ricotta salata: { usda: '01019', kcal: 264, protein: 14.21, fat: 21.28, carbohydrate: 4.09, sugar: 4.09, sodium: 917, density: 0.63 } # Cheese, feta
  cottage cheese: { usda: '01012', kcal: 98, protein: 11.12, fat: 4.3, carbohydrate: 3.38, sugar: 2.67, sodium: 364, density: 0.89 } # Cheese, cottage, creamed, large or small curd
  farmer cheese: { usda: '01036', kcal: 174, protein: 11.26, fat: 12.98, carbohydrate: 3.04, sugar: 0.27, sodium: 84, density: 1.05 } # Cheese, ricotta, whole milk
  quark: { usda: '01015', kcal: 86, protein: 11.83, fat: 2.45, carbohydrate: 3.66, sugar: 3.67, sodium: 330, density: 0.96 } # Cheese, cottage, lowfat, 2% milkfat
  brunost: { usda: '01021', kcal: 466, protein: 9.65, fat: 29.51, carbohydrate: 42.65, sodium: 600 } # Cheese, gjetost
  cheese spread: { usda: '01048', kcal: 290, protein: 16.41, fat: 21.23, carbohydrate: 8.73, sugar: 7.32, sodium: 1625, density: 0.59 } # Cheese spread, pasteurized process, American
  pimento cheese: { usda: '01043', kcal: 375, protein: 22.13, fat: 31.2, carbohydrate: 1.73, sugar: 0.62, sodium: 915, density: 0.59 } # Cheese, pasteurized process, pimento
  vegan cheese: { usda: '01161', kcal: 248, protein: 11.47, fat: 12.22, carbohydrate: 23.67, sugar: 23.67, sodium: 685, density: 0.48 } # Cheese substitute, mozzarella
  cheese sauce: { usda: '06930', kcal: 174, protein: 6.71, fat: 13.29, carbohydrate: 6.83, sugar: 0.42, sodium: 828, density: 1.07 } # Sauce, cheese, ready-to-serve
  milk: { usda: '01077', kcal: 61, protein: 3.15, fat: 3.25, carbohydrate: 4.8, sugar: 5.05, sodium: 43, density: 1.03 } # Milk, whole, 3.25% milkfat, with added vitamin D
  skim milk: { usda: '01085', kcal: 34, protein: 3.37, fat: 0.08, carbohydrate: 4.96, sugar: 5.09, sodium: 42, density: 1.04 } # Milk, nonfat, fluid, with added vitamin A and vitamin D (fat free or skim)
  goat milk: { usda: '01106', kcal: 69, protein: 3.56, fat: 4.14, carbohydrate: 4.45, sugar: 4.45, sodium: 50, density: 1.03 } # Milk, goat, fluid, with added vitamin D
  chocolate milk: { usda: '01102', kcal: 83, protein: 3.17, fat: 3.39, carbohydrate: 10.34, sugar: 9.54, sodium: 60, density: 1.06 } # Milk, chocolate, fluid, commercial, whole, with added vitamin A and vitamin D
  buttermilk: { usda: '01088', kcal: 40, protein: 3.31, fat: 0.88, carbohydrate: 4.79, sugar: 4.79, sodium: 190, density: 1.04 } # Milk, buttermilk, fluid, cultured, lowfat
  kefir: { usda: '01082', kcal: 42, protein: 3.37, fat: 0.97, carbohydrate: 4.99, sugar: 5.2, sodium: 44, density: 1.03 } # Milk, lowfat, fluid, 1% milkfat, with added vitamin A and vitamin D
  evaporated milk: { usda: '01096', kcal: 134, protein: 6.81, fat: 7.56, carbohydrate: 10.04, sugar: 10.04, sodium: 106, density: 1.07 } # Milk, canned, evaporated, with added vitamin D and without added vitamin A
  sweetened condensed milk: { usda: '01095', kcal: 321, protein: 7.91, fat: 8.7, carbohydrate: 54.4, sugar: 54.4, sodium: 127, density: 1.29 } # Milk, canned, condensed, sweetened
  milk powder: { usda: '01092', kcal: 358, protein: 35.1, fat: 0.72, carbohydrate: 52.19, sugar: 52.19, sodium: 549, density: 0.29 } # Milk, dry, nonfat, instant, with added vitamin A and vitamin D
  buttermilk powder: { usda: '01094', kcal: 387, protein: 34.3, fat: 5.78, carbohydrate: 49, sugar: 49, sodium: 517, density: 0.51 } # Milk, buttermilk, dried
  malted milk powder: { usda: '14311', kcal: 428, protein: 14.29, fat: 9.52, carbohydrate: 71.21, sugar: 47.62, sodium: 405 } # Malted drink mix, natural, powder
  whey: { usda: '01114', kcal: 27, protein: 0.85, fat: 0.36, carbohydrate: 5.14, sugar: 5.14, sodium: 54, density: 1.04 } # Whey, sweet, fluid
  coffee creamer: { usda: '01067', kcal: 136, protein: 1, fat: 9.97, carbohydrate: 11.38, sugar: 11.38, sodium: 67, density: 1.01 } # Cream substitute, liquid, with hydrogenated vegetable oil and soy protein
  plant milk: { usda: '16120', kcal: 54, protein: 3.27, fat: 1.75, carbohydrate: 6.28, sugar: 3.99, sodium: 51, density: 1.03 } # Soymilk, original and vanilla, unfortified
  almond milk: { usda: '14016', kcal: 38, protein: 0.42, fat: 1.04, carbohydrate: 6.67, sugar: 6.25, sodium: 63, density: 1.01 } # Beverages, almond milk, sweetened, vanilla flavor, ready-to-drink
  cashew milk: { usda: '14016', kcal: 38, protein: 0.42, fat: 1.04, carbohydrate: 6.67, sugar: 6.25, sodium: 63, density: 1.01 } # Beverages, almond milk, sweetened, vanilla flavor, ready-to-drink
  rice milk: { usda: '14639', kcal: 47, protein: 0.28, fat: 0.97, carbohydrate: 9.17, sugar: 5.28, sodium: 39, density: 1.01 } # Rice drink, unsweetened, with added calcium, vitamins A and D
  oat milk: { usda: '14639', kcal: 47, protein: 0.28, fat: 0.97, carbohydrate: 9.17, sugar: 5.28, sodium: 39, density: 1.01 } # Rice drink, unsweetened, with added calcium, vitamins A and D
  cream: { usda: '01053', kcal: 345, protein: 2.05, fat: 37, carbohydrate: 2.79, sugar: 2.79, sodium: 38, density: 0.51 } # Cream, fluid, heavy whipping
  light cream: { usda: '01050', kcal: 195, protein: 2.7, fat: 19.31, carbohydrate: 3.66, sugar: 3.66, sodium: 40, density: 1.01 } # Cream, fluid, light (coffee cream or table cream)
  half-and-half: { usda: '01049', kcal: 130, protein: 2.96, fat: 11.5, carbohydrate: 4.3, sugar: 4.3, sodium: 41, density: 1.02 } # Cream, fluid, half and half
  whipped cream: { usda: '01054', kcal: 257, protein: 3.2, fat: 22.22, carbohydrate: 12.49, sugar: 8, sodium: 8, density: 0.25 } # Cream, whipped, cream topping, pressurized
  clotted cream: { usda: '01053', kcal: 345, protein: 2.05, fat: 37, carbohydrate: 2.79, sugar: 2.79, sodium: 38, density: 0.51 } # Cream, fluid, heavy whipping
  sour cream: { usda: '01056', kcal: 193, protein: 2.07, fat: 19.73, carbohydrate: 2.88, sugar: 2.88, sodium: 47, density: 0.97 } # Cream, sour, cultured
  creme fraiche: { usda: '01052', kcal: 292, protein: 2.17, fat: 30.91, carbohydrate: 2.96, sugar: 2.96, sodium: 34, density: 0.51 } # Cream, fluid, light whipping
  vegan sour cream: { usda: '01074', kcal: 208, protein: 2.4, fat: 19.52, carbohydrate: 6.63, sugar: 6.63, sodium: 102, density: 0.97 } # Sour cream, imitation, cultured
  vegan cream: { usda: '01067', kcal: 136, protein: 1, fat: 9.97, carbohydrate: 11.38, sugar: 11.38, sodium: 67, density: 1.01 } # Cream substitute, liquid, with hydrogenated vegetable oil and soy protein
  butter: { usda: '01001', kcal: 717, protein: 0.85, fat: 81.11, carbohydrate: 0.06, sugar: 0.06, sodium: 643, density: 0.96 } # Butter, salted
  ghee: { usda: '01003', kcal: 876, protein: 0.28, fat: 99.48, carbohydrate: 0, sugar: 0, sodium: 2, density: 0.87 } # Butter oil, anhydrous
  margarine: { usda: '04610', kcal: 717, protein: 0.16, fat: 80.71, carbohydrate: 0.7, sugar: 0, sodium: 751, density: 0.96 } # Margarine, regular, 80% fat, composite, stick, with salt
  yogurt: { usda: '01117', kcal: 63, protein: 5.25, fat: 1.55, carbohydrate: 7.04, sugar: 7.04, sodium: 70, density: 1.04 } # Yogurt, plain, low fat, 12 grams protein per 8 ounce
  greek yogurt: { usda: '01256', kcal: 59, protein: 10.19, fat: 0.39, carbohydrate: 3.6, sugar: 3.24, sodium: 36 } # Yogurt, Greek, plain, nonfat
  labneh: { usda: '01055', kcal: 135, protein: 2.94, fat: 12, carbohydrate: 4.26, sugar: 0.16, sodium: 89, density: 1.02 } # Cream, sour, reduced fat, cultured
  vanilla yogurt: { usda: '01119', kcal: 85, protein: 4.93, fat: 1.25, carbohydrate: 13.8, sugar: 13.8, sodium: 66, density: 1.04 } # Yogurt, vanilla, low fat, 11 grams protein per 8 ounce
  fruit yogurt: { usda: '01121', kcal: 102, protein: 4.37, fat: 1.08, carbohydrate: 19.05, sugar: 19.05, sodium: 58, density: 1.04 } # Yogurt, fruit, low fat, 10 grams protein per 8 ounce
  vegan yogurt: { usda: '43476', kcal: 94, protein: 3.5, fat: 1.8, carbohydrate: 15.96, sugar: 1.24, sodium: 35, density: 1.11 } # Tofu yogurt
  ice cream: { usda: '19095', kcal: 207, protein: 3.5, fat: 11, carbohydrate: 23.6, sugar: 21.22, sodium: 80 } # Ice creams, vanilla
  chocolate ice cream: { usda: '19270', kcal: 216, protein: 3.8, fat: 11, carbohydrate: 28.2, sugar: 25.36, sodium: 76, density: 0.56 } # Ice creams, chocolate
  strawberry ice cream: { usda: '19271', kcal: 192, protein: 3.2, fat: 8.4, carbohydrate: 27.6, sodium: 60, density: 0.56 } # Ice creams, strawberry
  frozen yogurt: { usda: '19293', kcal: 159, protein: 4, fat: 5.6, carbohydrate: 24.2, sugar: 24, sodium: 87, density: 0.61 } # Frozen yogurts, vanilla, soft-serve
  sherbet: { usda: '19097', kcal: 144, protein: 1.1, fat: 2, carbohydrate: 30.4, sugar: 24.32, sodium: 46, density: 0.63 } # Sherbet, orange
  sorbet: { usda: '19280', kcal: 128, protein: 0.4, fat: 0, carbohydrate: 32.6, sugar: 32.6, sodium: 22, density: 0.84 } # Frozen novelties, ice type, lime
  egg: { usda: '01123', kcal: 143, protein: 12.56, fat: 9.51, carbohydrate: 0.72, sugar: 0.37, sodium: 142, density: 1.03 } # Egg, whole, raw, fresh
  egg white: { usda: '01124', kcal: 52, protein: 10.9, fat: 0.17, carbohydrate: 0.73, sugar: 0.71, sodium: 166, density: 1.03 } # Egg, white, raw, fresh
  egg yolk: { usda: '01125', kcal: 322, protein: 15.86, fat: 26.54, carbohydrate: 3.59, sugar: 0.56, sodium: 48, density: 1.03 } # Egg, yolk, raw, fresh
  hard-boiled egg: { usda: '01129', kcal: 155, protein: 12.58, fat: 10.61, carbohydrate: 1.12, sugar: 1.12, sodium: 124, density: 0.57 } # Egg, whole, cooked, hard-boiled
  quail egg: { usda: '01140', kcal: 158, protein: 13.05, fat: 11.09, carbohydrate: 0.41, sugar: 0.4, sodium: 141 } # Egg, quail, whole, fresh, raw
  duck egg: { usda: '01138', kcal: 185, protein: 12.81, fat: 13.77, carbohydrate: 1.45, sugar: 0.93, sodium: 146 } # Egg, duck, whole, fresh, raw
  egg substitute: { usda: '01124', kcal: 52, protein: 10.9, fat: 0.17, carbohydrate: 0.73, sugar: 0.71, sodium: 166, density: 1.03 } # Egg, white, raw, fresh
  egg white powder: { usda: '01173', kcal: 382, protein: 81.1, fat: 0, carbohydrate: 7.8, sugar: 5.4, sodium: 1280 } # Egg, white, dried
  eggnog: { usda: '01057', kcal: 88, protein: 4.55, fat: 4.19, carbohydrate: 8.05, sugar: 8.05, sodium: 54, density: 1.07 } # Eggnog
  latte: { usda: '01079', kcal: 50, protein: 3.3, fat: 1.98, carbohydrate: 4.8, sugar: 5.06, sodium: 47, density: 1.03 } # Milk, reduced fat, fluid, 2% milkfat, with added vitamin A and vitamin D
  hot chocolate: { usda: '01105', kcal: 77, protein: 3.52, fat: 2.34, carbohydrate: 10.74, sugar: 9.66, sodium: 44, density: 1.06 } # Milk, chocolate beverage, hot cocoa, homemade
  hot chocolate mix: { usda: '14192', kcal: 398, protein: 6.67, fat: 4, carbohydrate: 83.73, sugar: 65.55, sodium: 504 } # Cocoa mix, powder
  fruit: { usda: '09003', kcal: 52, protein: 0.26, fat: 0.17, carbohydrate: 13.81, sugar: 10.39, sodium: 1, density: 0.53 } # Apples, raw, with skin
  fruit cocktail: { usda: '09099', kcal: 57, protein: 0.4, fat: 0.07, carbohydrate: 14.93, sugar: 13.93, sodium: 6, density: 1.02 } # Fruit cocktail, (peach and pineapple and pear and grape and cherry), canned, light syrup, solids and liquids
  citrus: { usda: '09200', kcal: 47, protein: 0.94, fat: 0.12, carbohydrate: 11.75, sugar: 9.35, sodium: 0, density: 0.76 } # Oranges, raw, all commercial varieties
  lemon: { usda: '09150', kcal: 29, protein: 1.1, fat: 0.3, carbohydrate: 9.32, sugar: 2.5, sodium: 2, density: 0.9 } # Lemons, raw, without peel
  lime: { usda: '09159', kcal: 30, protein: 0.7, fat: 0.2, carbohydrate: 10.54, sugar: 1.69, sodium: 2 } # Limes, raw
  mandarin: { usda: '09218', kcal: 53, protein: 0.81, fat: 0.31, carbohydrate: 13.34, sugar: 10.58, sodium: 2, density: 0.82 } # Tangerines, (mandarin oranges), raw
  clementine: { usda: '09433', kcal: 47, protein: 0.85, fat: 0.15, carbohydrate: 12.02, sugar: 9.18, sodium: 1 } # Clementines, raw
  grapefruit: { usda: '09111', kcal: 32, protein: 0.63, fat: 0.1, carbohydrate: 8.08, sugar: 6.98, sodium: 0, density: 0.97 } # Grapefruit, raw, pink and red and white, all areas
  pomelo: { usda: '09295', kcal: 38, protein: 0.76, fat: 0.04, carbohydrate: 9.62, sodium: 1, density: 0.8 } # Pummelo, raw
  kumquat: { usda: '09149', kcal: 71, protein: 1.88, fat: 0.86, carbohydrate: 15.9, sugar: 9.36, sodium: 10 } # Kumquats, raw
  berry: { usda: '09302', kcal: 52, protein: 1.2, fat: 0.65, carbohydrate: 11.94, sugar: 4.42, sodium: 1, density: 0.52 } # Raspberries, raw
  strawberry: { usda: '09316', kcal: 32, protein: 0.67, fat: 0.3, carbohydrate: 7.68, sugar: 4.89, sodium: 1, density: 0.64 } # Strawberries, raw
  blueberry: { usda: '09050', kcal: 57, protein: 0.74, fat: 0.33, carbohydrate: 14.49, sugar: 9.96, sodium: 1, density: 0.63 } # Blueberries, raw
  blackberry: { usda: '09042', kcal: 43, protein: 1.39, fat: 0.49, carbohydrate: 9.61, sugar: 4.88, sodium: 1, density: 0.61 } # Blackberries, raw
  cranberry: { usda: '09078', kcal: 46, protein: 0.39, fat: 0.13, carbohydrate: 12.2, sugar: 4.04, sodium: 2, density: 0.46 } # Cranberries, raw
  gooseberry: { usda: '09107', kcal: 44, protein: 0.88, fat: 0.58, carbohydrate: 10.18, sodium: 1, density: 0.63 } # Gooseberries, raw
  red currant: { usda: '09084', kcal: 56, protein: 1.4, fat: 0.2, carbohydrate: 13.8, sugar: 7.37, sodium: 1, density: 0.47 } # Currants, red and white, raw
  black currant: { usda: '09083', kcal: 63, protein: 1.4, fat: 0.41, carbohydrate: 15.38, sodium: 2, density: 0.47 } # Currants, european black, raw
  elderberry: { usda: '09088', kcal: 73, protein: 0.66, fat: 0.5, carbohydrate: 18.4, sodium: 6, density: 0.61 } # Elderberries, raw
  mulberry: { usda: '09190', kcal: 43, protein: 1.44, fat: 0.39, carbohydrate: 9.8, sugar: 8.1, sodium: 10, density: 0.59 } # Mulberries, raw
  pear: { usda: '09252', kcal: 57, protein: 0.36, fat: 0.14, carbohydrate: 15.23, sugar: 9.75, sodium: 1, density: 0.59 } # Pears, raw
  quince: { usda: '09296', kcal: 57, protein: 0.4, fat: 0.1, carbohydrate: 15.3, sodium: 4 } # Quinces, raw
  stone fruit: { usda: '09236', kcal: 39, protein: 0.91, fat: 0.25, carbohydrate: 9.54, sugar: 8.39, sodium: 0, density: 0.65 } # Peaches, raw
  nectarine: { usda: '09191', kcal: 44, protein: 1.06, fat: 0.32, carbohydrate: 10.55, sugar: 7.89, sodium: 0, density: 0.6 } # Nectarines, raw
  apricot: { usda: '09021', kcal: 48, protein: 1.4, fat: 0.39, carbohydrate: 11.12, sugar: 9.24, sodium: 1, density: 0.66 } # Apricots, raw
  plum: { usda: '09279', kcal: 46, protein: 0.7, fat: 0.28, carbohydrate: 11.42, sugar: 9.92, sodium: 0, density: 0.7 } # Plums, raw
  cherry: { usda: '09070', kcal: 63, protein: 1.06, fat: 0.2, carbohydrate: 16.01, sugar: 12.82, sodium: 0, density: 0.58 } # Cherries, sweet, raw
  sour cherry: { usda: '09063', kcal: 50, protein: 1, fat: 0.3, carbohydrate: 12.18, sugar: 8.49, sodium: 3, density: 0.66 } # Cherries, sour, red, raw
  maraschino cherry: { usda: '09328', kcal: 165, protein: 0.22, fat: 0.21, carbohydrate: 41.97, sugar: 38.77, sodium: 4 } # Maraschino cherries, canned, drained
  brandied cherry: { usda: '09328', kcal: 165, protein: 0.22, fat: 0.21, carbohydrate: 41.97, sugar: 38.77, sodium: 4 } # Maraschino cherries, canned, drained
  grape: { usda: '09132', kcal: 69, protein: 0.72, fat: 0.16, carbohydrate: 18.1, sugar: 15.48, sodium: 2, density: 0.64 } # Grapes, red or green (European type, such as Thompson seedless), raw
  melon: { usda: '09181', kcal: 34, protein: 0.84, fat: 0.19, carbohydrate: 8.16, sugar: 7.86, sodium: 16, density: 0.75 } # Melons, cantaloupe, raw
  watermelon: { usda: '09326', kcal: 30, protein: 0.61, fat: 0.15, carbohydrate: 7.55, sugar: 6.2, sodium: 1, density: 0.65 } # Watermelon, raw
  honeydew: { usda: '09184', kcal: 36, protein: 0.54, fat: 0.14, carbohydrate: 9.09, sugar: 8.12, sodium: 18, density: 0.72 } # Melons, honeydew, raw
  banana: { usda: '09040', kcal: 89, protein: 1.09, fat: 0.33, carbohydrate: 22.84, sugar: 12.23, sodium: 1, density: 0.95 } # Bananas, raw
  plantain: { usda: '09277', kcal: 122, protein: 1.3, fat: 0.37, carbohydrate: 31.89, sugar: 15, sodium: 4, density: 0.63 } # Plantains, raw
  pineapple: { usda: '09266', kcal: 50, protein: 0.54, fat: 0.12, carbohydrate: 13.12, sugar: 9.85, sodium: 1, density: 0.7 } # Pineapple, raw, all varieties
  mango: { usda: '09176', kcal: 60, protein: 0.82, fat: 0.38, carbohydrate: 14.98, sugar: 13.66, sodium: 1, density: 0.7 } # Mangos, raw
  papaya: { usda: '09226', kcal: 43, protein: 0.47, fat: 0.26, carbohydrate: 10.82, sugar: 7.82, sodium: 8, density: 0.61 } # Papayas, raw
  kiwi: { usda: '09148', kcal: 61, protein: 1.14, fat: 0.52, carbohydrate: 14.66, sugar: 8.99, sodium: 3, density: 0.76 } # Kiwifruit, green, raw
  passion fruit: { usda: '09231', kcal: 97, protein: 2.2, fat: 0.7, carbohydrate: 23.38, sugar: 11.2, sodium: 28, density: 1 } # Passion-fruit, (granadilla), purple, raw
  guava: { usda: '09139', kcal: 68, protein: 2.55, fat: 0.95, carbohydrate: 14.32, sugar: 8.92, sodium: 2, density: 0.7 } # Guavas, common, raw
  lychee: { usda: '09164', kcal: 66, protein: 0.83, fat: 0.44, carbohydrate: 16.53, sugar: 15.23, sodium: 1, density: 0.8 } # Litchis, raw
  star fruit: { usda: '09060', kcal: 31, protein: 1.04, fat: 0.33, carbohydrate: 6.73, sugar: 3.98, sodium: 2, density: 0.56 } # Carambola, (starfruit), raw
  jackfruit: { usda: '09144', kcal: 95, protein: 1.72, fat: 0.64, carbohydrate: 23.25, sugar: 19.08, sodium: 2, density: 0.7 } # Jackfruit, raw
  durian: { usda: '09422', kcal: 147, protein: 1.47, fat: 5.33, carbohydrate: 27.09, sodium: 2, density: 1.03 } # Durian, raw or frozen
  breadfruit: { usda: '09059', kcal: 103, protein: 1.07, fat: 0.23, carbohydrate: 27.12, sugar: 11, sodium: 2, density: 0.93 } # Breadfruit, raw
  persimmon: { usda: '09263', kcal: 70, protein: 0.58, fat: 0.19, carbohydrate: 18.59, sugar: 12.53, sodium: 1 } # Persimmons, japanese, raw
  pomegranate: { usda: '09286', kcal: 83, protein: 1.67, fat: 1.17, carbohydrate: 18.7, sugar: 13.67, sodium: 3, density: 0.74 } # Pomegranates, raw
  fig: { usda: '09089', kcal: 74, protein: 0.75, fat: 0.3, carbohydrate: 19.18, sugar: 16.26, sodium: 1 } # Figs, raw
  rhubarb: { usda: '09307', kcal: 21, protein: 0.9, fat: 0.2, carbohydrate: 4.54, sugar: 1.1, sodium: 4, density: 0.52 } # Rhubarb, raw
  tamarind: { usda: '09322', kcal: 239, protein: 2.8, fat: 0.6, carbohydrate: 62.5, sugar: 57.4, sodium: 28, density: 0.51 } # Tamarinds, raw
  dried fruit: { usda: '09298', kcal: 299, protein: 3.07, fat: 0.46, carbohydrate: 79.18, sugar: 59.19, sodium: 11, density: 0.7 } # Raisins, seedless
  golden raisin: { usda: '09297', kcal: 302, protein: 3.39, fat: 0.46, carbohydrate: 79.52, sugar: 59.19, sodium: 12, density: 0.7 } # Raisins, golden seedless
  currant: { usda: '09085', kcal: 283, protein: 4.08, fat: 0.27, carbohydrate: 74.08, sugar: 67.28, sodium: 8, density: 0.61 } # Currants, zante, dried
  date: { usda: '09087', kcal: 282, protein: 2.45, fat: 0.39, carbohydrate: 75.03, sugar: 63.35, sodium: 2, density: 0.62 } # Dates, deglet noor
  prune: { usda: '09291', kcal: 240, protein: 2.18, fat: 0.38, carbohydrate: 63.88, sugar: 38.13, sodium: 2, density: 0.74 } # Plums, dried (prunes), uncooked
  dried apricot: { usda: '09032', kcal: 241, protein: 3.39, fat: 0.51, carbohydrate: 62.64, sugar: 53.44, sodium: 10, density: 0.55 } # Apricots, dried, sulfured, uncooked
  dried cranberry: { usda: '09079', kcal: 308, protein: 0.07, fat: 1.37, carbohydrate: 82.36, sugar: 65, sodium: 3, density: 0.51 } # Cranberries, dried, sweetened
  dried cherry: { usda: '09044', kcal: 333, protein: 1.25, fat: 0.73, carbohydrate: 80.45, sugar: 67.15, sodium: 13, density: 0.68 } # Cherries, tart, dried, sweetened
  dried fig: { usda: '09094', kcal: 249, protein: 3.3, fat: 0.93, carbohydrate: 63.87, sugar: 47.92, sodium: 10, density: 0.63 } # Figs, dried, uncooked
  dried apple: { usda: '09011', kcal: 243, protein: 0.93, fat: 0.32, carbohydrate: 65.89, sugar: 57.19, sodium: 87, density: 0.36 } # Apples, dried, sulfured, uncooked
  banana chip: { usda: '19400', kcal: 519, protein: 2.3, fat: 33.6, carbohydrate: 58.4, sugar: 35.34, sodium: 6 } # Snacks, banana chips
  candied fruit: { usda: '09426', kcal: 322, protein: 0.34, fat: 0.07, carbohydrate: 82.74, sugar: 80.68, sodium: 98 } # Candied fruit
  citrus peel: { usda: '09156', kcal: 47, protein: 1.5, fat: 0.3, carbohydrate: 16, sugar: 4.17, sodium: 6, density: 0.41 } # Lemon peel, raw
  orange peel: { usda: '09216', kcal: 97, protein: 1.5, fat: 0.2, carbohydrate: 25, sodium: 3, density: 0.41 } # Orange peel, raw
  coconut: { usda: '12104', kcal: 354, protein: 3.33, fat: 33.49, carbohydrate: 15.23, sugar: 6.23, sodium: 20, density: 0.34 } # Nuts, coconut meat, raw
  shredded coconut: { usda: '12109', kcal: 456, protein: 3.13, fat: 27.99, carbohydrate: 51.85, sugar: 36.75, sodium: 285, density: 0.36 } # Nuts, coconut meat, dried (desiccated), sweetened, flaked, packaged
  coconut milk: { usda: '12118', kcal: 197, protein: 2.02, fat: 21.33, carbohydrate: 2.81, sodium: 13, density: 0.96 } # Nuts, coconut milk, canned (liquid expressed from grated meat and water)
  coconut cream: { usda: '12115', kcal: 330, protein: 3.63, fat: 34.68, carbohydrate: 6.65, sodium: 4, density: 1.01 } # Nuts, coconut cream, raw (liquid expressed from grated meat)
  cream of coconut: { usda: '12116', kcal: 357, protein: 1.17, fat: 16.31, carbohydrate: 53.21, sugar: 51.5, sodium: 36, density: 1.25 } # Nuts, coconut cream, canned, sweetened
  coconut butter: { usda: '12177', kcal: 684, protein: 5.3, fat: 69.08, carbohydrate: 21.52, sodium: 37 } # Nuts, coconut meat, dried (desiccated), creamed
  grain: { usda: '20072', kcal: 327, protein: 12.61, fat: 1.54, carbohydrate: 71.18, sugar: 0.41, sodium: 2, density: 0.81 } # Wheat, hard red winter
  rice: { usda: '20044', kcal: 365, protein: 7.13, fat: 0.66, carbohydrate: 79.95, sugar: 0.12, sodium: 5, density: 0.78 } # Rice, white, long-grain, regular, raw, enriched
  brown rice: { usda: '20036', kcal: 370, protein: 7.94, fat: 2.92, carbohydrate: 77.24, sugar: 0.85, sodium: 7, density: 0.78 } # Rice, brown, long-grain, raw
  instant rice: { usda: '20048', kcal: 380, protein: 7.82, fat: 0.94, carbohydrate: 82.32, sugar: 0.05, sodium: 10, density: 0.4 } # Rice, white, long-grain, precooked or instant, enriched, dry
  sticky rice: { usda: '20054', kcal: 370, protein: 6.81, fat: 0.55, carbohydrate: 81.68, sodium: 7, density: 0.78 } # Rice, white, glutinous, raw
  wild rice: { usda: '20088', kcal: 357, protein: 14.73, fat: 1.08, carbohydrate: 74.9, sugar: 2.5, sodium: 7, density: 0.68 } # Wild rice, raw
  oat: { usda: '08120', kcal: 379, protein: 13.15, fat: 6.52, carbohydrate: 67.7, sugar: 0.99, sodium: 6, density: 0.34 } # Cereals, oats, regular and quick, not fortified, dry
  barley: { usda: '20005', kcal: 352, protein: 9.91, fat: 1.16, carbohydrate: 77.72, sugar: 0.8, sodium: 9, density: 0.85 } # Barley, pearled, raw
  bulgur: { usda: '20012', kcal: 342, protein: 12.29, fat: 1.33, carbohydrate: 75.87, sugar: 0.41, sodium: 17, density: 0.59 } # Bulgur, dry
  farro: { usda: '20140', kcal: 338, protein: 14.57, fat: 2.43, carbohydrate: 70.19, sugar: 6.82, sodium: 8, density: 0.74 } # Spelt, uncooked
  spelt: { usda: '20140', kcal: 338, protein: 14.57, fat: 2.43, carbohydrate: 70.19, sugar: 6.82, sodium: 8, density: 0.74 } # Spelt, uncooked
  couscous: { usda: '20028', kcal: 376, protein: 12.76, fat: 0.64, carbohydrate: 77.43, sodium: 10, density: 0.73 } # Couscous, dry
  quinoa: { usda: '20035', kcal: 368, protein: 14.12, fat: 6.07, carbohydrate: 64.16, sodium: 5, density: 0.72 } # Quinoa, uncooked
  millet: { usda: '20031', kcal: 378, protein: 11.02, fat: 4.22, carbohydrate: 72.85, sodium: 5, density: 0.85 } # Millet, raw
  buckwheat: { usda: '20008', kcal: 343, protein: 13.25, fat: 3.4, carbohydrate: 71.5, sodium: 1, density: 0.72 } # Buckwheat
  amaranth: { usda: '20001', kcal: 371, protein: 13.56, fat: 7.02, carbohydrate: 65.25, sugar: 1.69, sodium: 4, density: 0.82 } # Amaranth, uncooked
  cornmeal: { usda: '20022', kcal: 370, protein: 7.11, fat: 1.75, carbohydrate: 79.45, sugar: 1.61, sodium: 7, density: 0.66 } # Cornmeal, degermed, enriched, yellow
  grits: { usda: '08090', kcal: 370, protein: 7.65, fat: 1.75, carbohydrate: 79.09, sugar: 0.57, sodium: 1, density: 0.66 } # Cereals, corn grits, white, regular and quick, enriched, dry
  self-rising cornmeal: { usda: '20025', kcal: 355, protein: 8.41, fat: 1.72, carbohydrate: 74.79, sodium: 1348, density: 0.58 } # Cornmeal, self-rising, degermed, enriched, yellow
  semolina: { usda: '20066', kcal: 360, protein: 12.68, fat: 1.05, carbohydrate: 72.83, sodium: 1, density: 0.71 } # Semolina, enriched
  farina: { usda: '20066', kcal: 360, protein: 12.68, fat: 1.05, carbohydrate: 72.83, sodium: 1, density: 0.71 } # Semolina, enriched
  bran: { usda: '20077', kcal: 216, protein: 15.55, fat: 4.25, carbohydrate: 64.51, sugar: 0.41, sodium: 2, density: 0.25 } # Wheat bran, crude
  oat bran: { usda: '20033', kcal: 246, protein: 17.3, fat: 7.03, carbohydrate: 66.22, sugar: 1.45, sodium: 4, density: 0.4 } # Oat bran, raw
  wheat germ: { usda: '20078', kcal: 360, protein: 23.15, fat: 9.72, carbohydrate: 51.8, sodium: 12, density: 0.49 } # Wheat germ, crude
  malt: { usda: '20131', kcal: 361, protein: 10.28, fat: 1.84, carbohydrate: 78.3, sugar: 0.8, sodium: 11, density: 0.68 } # Barley malt flour
  popcorn: { usda: '19034', kcal: 387, protein: 12.94, fat: 4.54, carbohydrate: 77.78, sugar: 0.87, sodium: 8, density: 0.03 } # Snacks, popcorn, air-popped
  cereal: { usda: '08020', kcal: 357, protein: 7.5, fat: 0.4, carbohydrate: 84.1, sugar: 9.5, sodium: 729, density: 0.12 } # Cereals ready-to-eat, KELLOGG, KELLOGG'S Corn Flakes
  crisp rice cereal: { usda: '08065', kcal: 381, protein: 6.75, fat: 2.05, carbohydrate: 85.05, sugar: 9.87, sodium: 527, density: 0.11 } # Cereals ready-to-eat, KELLOGG, KELLOGG'S RICE KRISPIES
  granola: { usda: '08037', kcal: 489, protein: 14.85, fat: 24.06, carbohydrate: 53.25, sugar: 20, sodium: 25, density: 0.52 } # Cereals ready-to-eat, granola, homemade
  muesli: { usda: '08037', kcal: 489, protein: 14.85, fat: 24.06, carbohydrate: 53.25, sugar: 20, sodium: 25, density: 0.52 } # Cereals ready-to-eat, granola, homemade
  granola bar: { usda: '19015', kcal: 471, protein: 10.1, fat: 19.8, carbohydrate: 64.4, sugar: 28.57, sodium: 294 } # Snacks, granola bars, hard, plain
  pasta: { usda: '20120', kcal: 371, protein: 13.04, fat: 1.51, carbohydrate: 74.67, sugar: 2.67, sodium: 6 } # Spaghetti, dry, enriched
  whole wheat pasta: { usda: '20124', kcal: 348, protein: 14.63, fat: 1.4, carbohydrate: 75.03, sodium: 8 } # Spaghetti, whole-wheat, dry
  filled pasta: { usda: '22901', kcal: 307, protein: 13.5, fat: 7.23, carbohydrate: 47, sugar: 0.95, sodium: 406, density: 0.46 } # Tortellini, pasta with cheese filling, fresh-refrigerated, as purchased
  gnocchi: { usda: '20098', kcal: 124, protein: 4.37, fat: 0.98, carbohydrate: 25.12, sodium: 74 } # Pasta, homemade, made without egg, cooked
  macaroni and cheese: { usda: '22959', kcal: 379, protein: 13.81, fat: 4.77, carbohydrate: 70.2, sugar: 9.61, sodium: 680 } # Macaroni and cheese dinner with dry sauce mix, boxed, uncooked
  noodle: { usda: '20109', kcal: 384, protein: 14.16, fat: 4.44, carbohydrate: 71.27, sugar: 1.88, sodium: 21, density: 0.16 } # Noodles, egg, dry, enriched
  ramen: { usda: '06583', kcal: 440, protein: 10.17, fat: 17.59, carbohydrate: 60.26, sugar: 1.98, sodium: 1855 } # Soup, ramen noodle, any flavor, dry
  udon: { usda: '20116', kcal: 356, protein: 11.35, fat: 0.81, carbohydrate: 74.1, sodium: 1840 } # Noodles, japanese, somen, dry
  soba: { usda: '20114', kcal: 336, protein: 14.38, fat: 0.71, carbohydrate: 74.62, sodium: 792 } # Noodles, japanese, soba, dry
  somen: { usda: '20116', kcal: 356, protein: 11.35, fat: 0.81, carbohydrate: 74.1, sodium: 1840 } # Noodles, japanese, somen, dry
  chow mein noodle: { usda: '20113', kcal: 459, protein: 10.58, fat: 17.64, carbohydrate: 67.02, sugar: 0.94, sodium: 847, density: 0.24 } # Noodles, chinese, chow mein
  rice noodle: { usda: '20133', kcal: 364, protein: 5.95, fat: 0.56, carbohydrate: 80.18, sugar: 0.12, sodium: 182 } # Rice noodles, dry
  glass noodle: { usda: '16082', kcal: 351, protein: 0.16, fat: 0.06, carbohydrate: 86.09, sugar: 0, sodium: 10, density: 0.59 } # Noodles, chinese, cellophane or long rice (mung beans), dehydrated
  shirataki: { usda: '11442', kcal: 26, protein: 0.54, fat: 0.03, carbohydrate: 6.75, sugar: 0.28, sodium: 9, density: 0.34 } # Seaweed, agar, raw
  korean rice cake: { usda: '20053', kcal: 130, protein: 2.36, fat: 0.19, carbohydrate: 28.73, sodium: 0, density: 0.79 } # Rice, white, short-grain, cooked
  mochi: { usda: '20055', kcal: 97, protein: 2.02, fat: 0.19, carbohydrate: 21.09, sugar: 0.05, sodium: 5, density: 0.74 } # Rice, white, glutinous, cooked
  dumpling: { usda: '22901', kcal: 307, protein: 13.5, fat: 7.23, carbohydrate: 47, sugar: 0.95, sodium: 406, density: 0.46 } # Tortellini, pasta with cheese filling, fresh-refrigerated, as purchased
  herb: { usda: '11297', kcal: 36, protein: 2.97, fat: 0.79, carbohydrate: 6.33, sugar: 0.85, sodium: 56, density: 0.25 } # Parsley, fresh
  basil: { usda: '02044', kcal: 23, protein: 3.15, fat: 0.64, carbohydrate: 2.65, sugar: 0.3, sodium: 4, density: 0.1 } # Basil, fresh
  cilantro: { usda: '11165', kcal: 23, protein: 2.13, fat: 0.52, carbohydrate: 3.67, sugar: 0.87, sodium: 46, density: 0.07 } # Coriander (cilantro) leaves, raw
  mint: { usda: '02065', kcal: 44, protein: 3.29, fat: 0.73, carbohydrate: 8.41, sodium: 30, density: 0.39 } # Spearmint, fresh
  dill: { usda: '02045', kcal: 43, protein: 3.46, fat: 1.12, carbohydrate: 7.02, sodium: 61, density: 0.04 } # Dill weed, fresh
  chive: { usda: '11156', kcal: 30, protein: 3.27, fat: 0.73, carbohydrate: 4.35, sugar: 1.85, sodium: 3, density: 0.2 } # Chives, raw
  rosemary: { usda: '02063', kcal: 131, protein: 3.31, fat: 5.86, carbohydrate: 20.7, sodium: 26, density: 0.11 } # Rosemary, fresh
  thyme: { usda: '02049', kcal: 101, protein: 5.56, fat: 1.68, carbohydrate: 24.45, sodium: 9, density: 0.16 } # Thyme, fresh
  oregano: { usda: '02027', kcal: 265, protein: 9, fat: 4.28, carbohydrate: 68.92, sugar: 4.09, sodium: 25, density: 0.2 } # Spices, oregano, dried
  marjoram: { usda: '02023', kcal: 271, protein: 12.66, fat: 7.04, carbohydrate: 60.56, sugar: 4.09, sodium: 77, density: 0.11 } # Spices, marjoram, dried
  sage: { usda: '02038', kcal: 315, protein: 10.63, fat: 12.75, carbohydrate: 60.73, sugar: 1.71, sodium: 11, density: 0.14 } # Spices, sage, ground
  bay leaf: { usda: '02004', kcal: 313, protein: 7.61, fat: 8.36, carbohydrate: 74.97, sodium: 23, density: 0.12 } # Spices, bay leaf
  lemongrass: { usda: '11972', kcal: 99, protein: 1.82, fat: 0.49, carbohydrate: 25.31, sodium: 6, density: 0.28 } # Lemon grass (citronella), raw
  herbes de provence: { usda: '02042', kcal: 276, protein: 9.11, fat: 7.43, carbohydrate: 63.94, sugar: 1.71, sodium: 55, density: 0.18 } # Spices, thyme, dried
  italian seasoning: { usda: '02027', kcal: 265, protein: 9, fat: 4.28, carbohydrate: 68.92, sugar: 4.09, sodium: 25, density: 0.2 } # Spices, oregano, dried
  edible flower: { usda: '11416', kcal: 15, protein: 1.03, fat: 0.07, carbohydrate: 3.28, sodium: 5, density: 0.14 } # Pumpkin flowers, raw
  salt: { usda: '02047', kcal: 0, protein: 0, fat: 0, carbohydrate: 0, sugar: 0, sodium: 38758, density: 1.23 } # Salt, table
  celery salt: { usda: '02047', kcal: 0, protein: 0, fat: 0, carbohydrate: 0, sugar: 0, sodium: 38758, density: 1.23 } # Salt, table
  curing salt: { usda: '02047', kcal: 0, protein: 0, fat: 0, carbohydrate: 0, sugar: 0, sodium: 38758, density: 1.23 } # Salt, table
  meat tenderizer: { usda: '02047', kcal: 0, protein: 0, fat: 0, carbohydrate: 0, sugar: 0, sodium: 38758, density: 1.23 } # Salt, table
  liquid smoke: { usda: '14429', kcal: 0, protein: 0, fat: 0, carbohydrate: 0, sugar: 0, sodium: 3, density: 1 } # Water, tap, municipal
  spice: { usda: '02013', kcal: 298, protein: 12.37, fat: 17.77, carbohydrate: 54.99, sodium: 35, density: 0.34 } # Spices, coriander seed
  black pepper: { usda: '02030', kcal: 251, protein: 10.39, fat: 3.26, carbohydrate: 63.95, sugar: 0.64, sodium: 20, density: 0.47 } # Spices, pepper, black
  white pepper: { usda: '02032', kcal: 296, protein: 10.4, fat: 2.12, carbohydrate: 68.61, sodium: 5, density: 0.48 } # Spices, pepper, white
  ground chile: { usda: '02031', kcal: 318, protein: 12.01, fat: 17.27, carbohydrate: 56.63, sugar: 10.34, sodium: 30, density: 0.36 } # Spices, pepper, red or cayenne
  paprika: { usda: '02028', kcal: 282, protein: 14.14, fat: 12.89, carbohydrate: 53.99, sugar: 10.34, sodium: 68, density: 0.46 } # Spices, paprika
  cinnamon: { usda: '02010', kcal: 247, protein: 3.99, fat: 1.24, carbohydrate: 80.59, sugar: 2.17, sodium: 10, density: 0.53 } # Spices, cinnamon, ground
  nutmeg: { usda: '02025', kcal: 525, protein: 5.84, fat: 36.31, carbohydrate: 49.29, sugar: 28.49, sodium: 16, density: 0.47 } # Spices, nutmeg, ground
  mace: { usda: '02022', kcal: 475, protein: 6.71, fat: 32.38, carbohydrate: 50.5, sodium: 80, density: 0.36 } # Spices, mace, ground
  clove: { usda: '02011', kcal: 274, protein: 5.97, fat: 13, carbohydrate: 65.53, sugar: 2.38, sodium: 277, density: 0.44 } # Spices, cloves, ground
  allspice: { usda: '02001', kcal: 263, protein: 6.09, fat: 8.69, carbohydrate: 72.12, sodium: 77, density: 0.41 } # Spices, allspice, ground
  ginger: { usda: '11216', kcal: 80, protein: 1.82, fat: 0.75, carbohydrate: 17.77, sugar: 1.7, sodium: 13, density: 0.41 } # Ginger root, raw
  galangal: { usda: '11216', kcal: 80, protein: 1.82, fat: 0.75, carbohydrate: 17.77, sugar: 1.7, sodium: 13, density: 0.41 } # Ginger root, raw
  ground ginger: { usda: '02021', kcal: 335, protein: 8.98, fat: 4.24, carbohydrate: 71.62, sugar: 3.39, sodium: 27, density: 0.35 } # Spices, ginger, ground
  turmeric: { usda: '02043', kcal: 312, protein: 9.68, fat: 3.25, carbohydrate: 67.14, sugar: 3.21, sodium: 27, density: 0.64 } # Spices, turmeric, ground
  cumin: { usda: '02014', kcal: 375, protein: 17.81, fat: 22.27, carbohydrate: 44.24, sugar: 2.25, sodium: 168, density: 0.41 } # Spices, cumin seed
  cardamom: { usda: '02006', kcal: 311, protein: 10.76, fat: 6.7, carbohydrate: 68.47, sodium: 18, density: 0.39 } # Spices, cardamom
  fennel seed: { usda: '02018', kcal: 345, protein: 15.8, fat: 14.87, carbohydrate: 52.29, sodium: 88, density: 0.39 } # Spices, fennel seed
  anise: { usda: '02002', kcal: 337, protein: 17.6, fat: 15.9, carbohydrate: 50.02, sodium: 16, density: 0.45 } # Spices, anise seed
  caraway: { usda: '02005', kcal: 333, protein: 19.77, fat: 14.59, carbohydrate: 49.9, sugar: 0.64, sodium: 17, density: 0.45 } # Spices, caraway seed
  celery seed: { usda: '02007', kcal: 392, protein: 18.07, fat: 25.27, carbohydrate: 41.35, sugar: 0.67, sodium: 160, density: 0.44 } # Spices, celery seed
  mustard seed: { usda: '02024', kcal: 508, protein: 26.08, fat: 36.24, carbohydrate: 28.09, sugar: 6.79, sodium: 13, density: 0.43 } # Spices, mustard seed, ground
  dry mustard: { usda: '02024', kcal: 508, protein: 26.08, fat: 36.24, carbohydrate: 28.09, sugar: 6.79, sodium: 13, density: 0.43 } # Spices, mustard seed, ground
  fenugreek: { usda: '02019', kcal: 323, protein: 23, fat: 6.41, carbohydrate: 58.35, sodium: 67, density: 0.75 } # Spices, fenugreek seed
  saffron: { usda: '02037', kcal: 310, protein: 11.43, fat: 5.85, carbohydrate: 65.37, sodium: 148, density: 0.14 } # Spices, saffron
  garlic powder: { usda: '02020', kcal: 331, protein: 16.55, fat: 0.73, carbohydrate: 72.73, sugar: 2.43, sodium: 60, density: 0.66 } # Spices, garlic powder
  onion powder: { usda: '02026', kcal: 341, protein: 10.41, fat: 1.04, carbohydrate: 79.12, sugar: 6.63, sodium: 73, density: 0.47 } # Spices, onion powder
  dried onion: { usda: '11284', kcal: 349, protein: 8.95, fat: 0.46, carbohydrate: 83.28, sugar: 37.41, sodium: 21, density: 0.24 } # Onions, dehydrated flakes
  sweet spice blend: { usda: '02035', kcal: 342, protein: 5.76, fat: 12.6, carbohydrate: 69.28, sugar: 7.76, sodium: 52, density: 0.38 } # Spices, pumpkin pie spice
  seasoning blend: { usda: '02075', kcal: 322, protein: 4.5, fat: 0, carbohydrate: 58, sugar: 10.83, sodium: 7203, density: 0.58 } # Seasoning mix, dry, taco, original
  chili powder: { usda: '02009', kcal: 282, protein: 13.46, fat: 14.28, carbohydrate: 49.7, sugar: 7.19, sodium: 4000, density: 0.54 } # Spices, chili powder
  chili seasoning mix: { usda: '02076', kcal: 335, protein: 10.82, fat: 7.3, carbohydrate: 56.56, sugar: 8.67, sodium: 4616, density: 0.46 } # Seasoning mix, dry, chili, original
  curry powder: { usda: '02015', kcal: 325, protein: 14.29, fat: 14.01, carbohydrate: 55.83, sugar: 2.76, sodium: 52, density: 0.43 } # Spices, curry powder
  masala: { usda: '02015', kcal: 325, protein: 14.29, fat: 14.01, carbohydrate: 55.83, sugar: 2.76, sodium: 52, density: 0.43 } # Spices, curry powder
  five-spice powder: { usda: '02035', kcal: 342, protein: 5.76, fat: 12.6, carbohydrate: 69.28, sugar: 7.76, sodium: 52, density: 0.38 } # Spices, pumpkin pie spice
  ras el hanout: { usda: '02015', kcal: 325, protein: 14.29, fat: 14.01, carbohydrate: 55.83, sugar: 2.76, sodium: 52, density: 0.43 } # Spices, curry powder
  baharat: { usda: '02015', kcal: 325, protein: 14.29, fat: 14.01, carbohydrate: 55.83, sugar: 2.76, sodium: 52, density: 0.43 } # Spices, curry powder
  za'atar: { usda: '02042', kcal: 276, protein: 9.11, fat: 7.43, carbohydrate: 63.94, sugar: 1.71, sodium: 55, density: 0.18 } # Spices, thyme, dried
  sazon: { usda: '02074', kcal: 0, protein: 0, fat: 0, carbohydrate: 0, sugar: 0, sodium: 17000, density: 0.81 } # Seasoning mix, dry, sazon, coriander & annatto
  adobo seasoning: { usda: '02074', kcal: 0, protein: 0, fat: 0, carbohydrate: 0, sugar: 0, sodium: 17000, density: 0.81 } # Seasoning mix, dry, sazon, coriander & annatto
  poultry seasoning: { usda: '02034', kcal: 307, protein: 9.59, fat: 7.53, carbohydrate: 65.59, sugar: 3.08, sodium: 27, density: 0.3 } # Spices, poultry seasoning
  pickling spice: { usda: '02013', kcal: 298, protein: 12.37, fat: 17.77, carbohydrate: 54.99, sodium: 35, density: 0.34 } # Spices, coriander seed
  lemon juice: { usda: '09152', kcal: 22, protein: 0.35, fat: 0.24, carbohydrate: 6.9, sugar: 2.52, sodium: 1, density: 1.03 } # Lemon juice, raw
  lime juice: { usda: '09160', kcal: 25, protein: 0.42, fat: 0.07, carbohydrate: 8.42, sugar: 1.69, sodium: 2, density: 1.02 } # Lime juice, raw
  orange juice: { usda: '09206', kcal: 45, protein: 0.7, fat: 0.2, carbohydrate: 10.4, sugar: 8.4, sodium: 1, density: 1.05 } # Orange juice, raw
  tangerine juice: { usda: '09221', kcal: 43, protein: 0.5, fat: 0.2, carbohydrate: 10.1, sugar: 9.9, sodium: 1, density: 1.04 } # Tangerine juice, raw
  grapefruit juice: { usda: '09404', kcal: 39, protein: 0.5, fat: 0.1, carbohydrate: 9.2, sodium: 1, density: 1.04 } # Grapefruit juice, pink, raw
  apple juice: { usda: '09016', kcal: 46, protein: 0.1, fat: 0.13, carbohydrate: 11.3, sugar: 9.62, sodium: 4, density: 1.05 } # Apple juice, canned or bottled, unsweetened, without added ascorbic acid
  pineapple juice: { usda: '09273', kcal: 53, protein: 0.36, fat: 0.12, carbohydrate: 12.87, sugar: 9.98, sodium: 2, density: 1.06 } # Pineapple juice, canned, unsweetened, without added ascorbic acid
  cranberry juice: { usda: '14242', kcal: 54, protein: 0, fat: 0.1, carbohydrate: 13.52, sugar: 11.87, sodium: 2, density: 1.07 } # Cranberry juice cocktail, bottled
  unsweetened cranberry juice: { usda: '43382', kcal: 46, protein: 0.39, fat: 0.13, carbohydrate: 12.2, sugar: 12.1, sodium: 2, density: 1.07 } # Cranberry juice, unsweetened
  pomegranate juice: { usda: '09442', kcal: 54, protein: 0.15, fat: 0.29, carbohydrate: 13.13, sugar: 12.65, sodium: 9, density: 1.05 } # Pomegranate juice, bottled
  grape juice: { usda: '09135', kcal: 60, protein: 0.37, fat: 0.13, carbohydrate: 14.77, sugar: 14.2, sodium: 5, density: 1.07 } # Grape juice, canned or bottled, unsweetened, without added ascorbic acid
  prune juice: { usda: '09294', kcal: 71, protein: 0.61, fat: 0.03, carbohydrate: 17.45, sugar: 16.45, sodium: 4, density: 1.08 } # Prune juice, canned
  mango juice: { usda: '09436', kcal: 51, protein: 0.11, fat: 0.06, carbohydrate: 13.12, sugar: 12.45, sodium: 5, density: 1.06 } # Mango nectar, canned
  passion fruit juice: { usda: '09232', kcal: 51, protein: 0.39, fat: 0.05, carbohydrate: 13.6, sugar: 13.4, sodium: 6, density: 1.04 } # Passion-fruit juice, purple, raw
  juice concentrate: { usda: '09214', kcal: 159, protein: 2.39, fat: 0.21, carbohydrate: 38.17, sugar: 37.37, sodium: 3, density: 1.2 } # Orange juice, frozen concentrate, unsweetened, undiluted
  lemonade concentrate: { usda: '14292', kcal: 196, protein: 0.22, fat: 0.7, carbohydrate: 49.89, sugar: 44.46, sodium: 7, density: 1.23 } # Lemonade, frozen concentrate, white
  limeade concentrate: { usda: '14292', kcal: 196, protein: 0.22, fat: 0.7, carbohydrate: 49.89, sugar: 44.46, sodium: 7, density: 1.23 } # Lemonade, frozen concentrate, white
  tomato juice: { usda: '11540', kcal: 17, protein: 0.76, fat: 0.05, carbohydrate: 4.24, sugar: 3.56, sodium: 269, density: 1.03 } # Tomato juice, canned, with salt added
  tomato-vegetable juice: { usda: '11578', kcal: 19, protein: 0.93, fat: 0.31, carbohydrate: 3.87, sugar: 2.89, sodium: 169, density: 1.07 } # Vegetable juice cocktail, canned
  carrot juice: { usda: '11655', kcal: 40, protein: 0.95, fat: 0.15, carbohydrate: 9.28, sugar: 3.91, sodium: 66, density: 1 } # Carrot juice, canned
  coconut water: { usda: '12119', kcal: 19, protein: 0.72, fat: 0.2, carbohydrate: 3.71, sugar: 2.61, sodium: 105, density: 1.01 } # Nuts, coconut water (liquid from coconuts)
  bloody mary mix: { usda: '11578', kcal: 19, protein: 0.93, fat: 0.31, carbohydrate: 3.87, sugar: 2.89, sodium: 169, density: 1.07 } # Vegetable juice cocktail, canned
  clam-tomato juice: { usda: '14187', kcal: 48, protein: 0.6, fat: 0.2, carbohydrate: 10.95, sugar: 3.31, sodium: 362, density: 1.02 } # Clam and tomato juice, canned
  beer: { usda: '14003', kcal: 43, protein: 0.46, fat: 0, carbohydrate: 3.55, sugar: 0, sodium: 4, density: 1 } # Alcoholic beverage, beer, regular, all
  cream liqueur: { usda: '14415', kcal: 327, protein: 2.8, fat: 15.7, carbohydrate: 20.9, sugar: 19.76, sodium: 92, density: 1.05 } # Alcoholic beverage, liqueur, coffee with cream, 34 proof
  advocaat: { usda: '14415', kcal: 327, protein: 2.8, fat: 15.7, carbohydrate: 20.9, sugar: 19.76, sodium: 92, density: 1.05 } # Alcoholic beverage, liqueur, coffee with cream, 34 proof
  irish coffee: { usda: '01049', kcal: 130, protein: 2.96, fat: 11.5, carbohydrate: 4.3, sugar: 4.3, sodium: 41, density: 1.02 } # Cream, fluid, half and half
  water: { usda: '14429', kcal: 0, protein: 0, fat: 0, carbohydrate: 0, sugar: 0, sodium: 3, density: 1 } # Water, tap, municipal
  ice: { usda: '14429', kcal: 0, protein: 0, fat: 0, carbohydrate: 0, sugar: 0, sodium: 3, density: 1 } # Water, tap, municipal
  coffee bean: { usda: '14209', kcal: 1, protein: 0.12, fat: 0.02, carbohydrate: 0, sugar: 0, sodium: 2, density: 1 } # Coffee, brewed from grounds, prepared with tap water
  ground coffee: { usda: '14209', kcal: 1, protein: 0.12, fat: 0.02, carbohydrate: 0, sugar: 0, sodium: 2, density: 1 } # Coffee, brewed from grounds, prepared with tap water
  instant coffee: { usda: '14214', kcal: 353, protein: 12.2, fat: 0.5, carbohydrate: 75.4, sugar: 0, sodium: 37, density: 0.2 } # Coffee, instant, regular, powder
  drink mix: { usda: '14287', kcal: 376, protein: 0, fat: 1.05, carbohydrate: 97.57, sugar: 94.7, sodium: 51, density: 0.92 } # Lemonade, powder
  brine: { usda: '11937', kcal: 12, protein: 0.6, fat: 0.14, carbohydrate: 2.59, sugar: 1.31, sodium: 875, density: 0.6 } # Pickles, cucumber, dill or kosher dill
  pickle brine: { usda: '11937', kcal: 12, protein: 0.6, fat: 0.14, carbohydrate: 2.59, sugar: 1.31, sodium: 875, density: 0.6 } # Pickles, cucumber, dill or kosher dill
  legume: { usda: '16029', kcal: 82, protein: 5.22, fat: 0.6, carbohydrate: 14.5, sugar: 1.85, sodium: 296, density: 1.08 } # Beans, kidney, all types, mature seeds, canned
  black bean: { usda: '16018', kcal: 91, protein: 6.03, fat: 0.29, carbohydrate: 16.55, sugar: 0.23, sodium: 384, density: 1.01 } # Beans, black turtle, mature seeds, canned
  pinto bean: { usda: '16044', kcal: 82, protein: 4.6, fat: 0.56, carbohydrate: 15.18, sugar: 1.02, sodium: 268, density: 1.01 } # Beans, pinto, mature seeds, canned, solids and liquids
  white bean: { usda: '16051', kcal: 114, protein: 7.26, fat: 0.29, carbohydrate: 21.2, sugar: 0.29, sodium: 5, density: 1.11 } # Beans, white, mature seeds, canned
  navy bean: { usda: '16039', kcal: 113, protein: 7.53, fat: 0.43, carbohydrate: 20.45, sugar: 0.28, sodium: 448, density: 1.11 } # Beans, navy, mature seeds, canned
  great northern bean: { usda: '16026', kcal: 114, protein: 7.37, fat: 0.39, carbohydrate: 21.02, sugar: 1.41, sodium: 4, density: 1.11 } # Beans, great northern, mature seeds, canned
  lima bean: { usda: '16073', kcal: 79, protein: 4.93, fat: 0.17, carbohydrate: 14.91, sodium: 336, density: 1.02 } # Lima beans, large, mature seeds, canned
  fava bean: { usda: '16054', kcal: 71, protein: 5.47, fat: 0.22, carbohydrate: 12.41, sodium: 453, density: 1.08 } # Broadbeans (fava beans), mature seeds, canned
  black-eyed pea: { usda: '16064', kcal: 77, protein: 4.74, fat: 0.55, carbohydrate: 13.63, sodium: 293, density: 1.01 } # Cowpeas, common (blackeyes, crowder, southern), mature seeds, canned, plain
  soybean: { usda: '11450', kcal: 147, protein: 12.95, fat: 6.8, carbohydrate: 11.05, sodium: 15, density: 1.08 } # Soybeans, green, raw
  edamame: { usda: '11212', kcal: 122, protein: 10.88, fat: 5.2, carbohydrate: 9.94, sugar: 2.18, sodium: 6, density: 0.66 } # Edamame, frozen, prepared
  refried beans: { usda: '16103', kcal: 91, protein: 5.41, fat: 1.17, carbohydrate: 15.26, sugar: 0.46, sodium: 449, density: 1.01 } # Refried beans, canned, traditional style (includes USDA commodity)
  vegetarian refried beans: { usda: '16171', kcal: 83, protein: 5.28, fat: 0.87, carbohydrate: 13.5, sugar: 0.59, sodium: 430, density: 1.02 } # Refried beans, canned, vegetarian
  baked beans: { usda: '16006', kcal: 94, protein: 4.75, fat: 0.37, carbohydrate: 21.14, sugar: 7.96, sodium: 343, density: 1.07 } # Beans, baked, canned, plain or vegetarian
  pork and beans: { usda: '16009', kcal: 106, protein: 5.19, fat: 1.55, carbohydrate: 19.99, sodium: 414, density: 1.07 } # Beans, baked, canned, with pork
  chickpea: { usda: '16058', kcal: 88, protein: 4.92, fat: 1.95, carbohydrate: 13.49, sodium: 278, density: 1.01 } # Chickpeas (garbanzo beans, bengal gram), mature seeds, canned, solids and liquids
  lentil: { usda: '16069', kcal: 343, protein: 25.8, fat: 1.06, carbohydrate: 60.08, sugar: 2.03, sodium: 6, density: 0.81 } # Lentils, raw
  split pea: { usda: '16085', kcal: 341, protein: 24.55, fat: 1.16, carbohydrate: 60.37, sugar: 8, sodium: 15, density: 0.83 } # Peas, split, mature seeds, raw
  dal: { usda: '16085', kcal: 341, protein: 24.55, fat: 1.16, carbohydrate: 60.37, sugar: 8, sodium: 15, density: 0.83 } # Peas, split, mature seeds, raw
  mung bean: { usda: '16080', kcal: 347, protein: 23.86, fat: 1.15, carbohydrate: 62.62, sugar: 6.6, sodium: 15, density: 0.87 } # Mung beans, mature seeds, raw
  red bean paste: { usda: '16003', kcal: 237, protein: 3.8, fat: 0.03, carbohydrate: 55.01, sodium: 218, density: 1.25 } # Beans, adzuki, mature seeds, canned, sweetened
  meat: { usda: '13795', kcal: 234, protein: 18.68, fat: 17.15, carbohydrate: 0, sugar: 0, sodium: 58 } # Beef, composite of trimmed retail cuts, separable lean and fat, trimmed to 1/8" fat, all grades, raw
  ground meat: { usda: '23572', kcal: 254, protein: 17.17, fat: 20, carbohydrate: 0, sugar: 0, sodium: 67 } # Beef, ground, 80% lean meat / 20% fat, raw
  deli meat: { usda: '07029', kcal: 163, protein: 16.6, fat: 8.6, carbohydrate: 3.83, sugar: 0, sodium: 1143 } # Ham, sliced, regular (approximately 11% fat)
  meatball: { usda: '23574', kcal: 246, protein: 24.04, fat: 15.94, carbohydrate: 0, sugar: 0, sodium: 83 } # Beef, ground, 80% lean meat / 20% fat, patty, cooked, pan-broiled
  turkey meatball: { usda: '05669', kcal: 258, protein: 25.11, fat: 17.45, carbohydrate: 0, sugar: 0, sodium: 85 } # Ground turkey, 85% lean, 15% fat, pan-broiled crumbles
  meatloaf: { usda: '23574', kcal: 246, protein: 24.04, fat: 15.94, carbohydrate: 0, sugar: 0, sodium: 83 } # Beef, ground, 80% lean meat / 20% fat, patty, cooked, pan-broiled
  gyro meat: { usda: '17225', kcal: 283, protein: 24.75, fat: 19.65, carbohydrate: 0, sugar: 0, sodium: 81 } # Lamb, ground, cooked, broiled
  ground beef: { usda: '23572', kcal: 254, protein: 17.17, fat: 20, carbohydrate: 0, sugar: 0, sodium: 67 } # Beef, ground, 80% lean meat / 20% fat, raw
  steak: { usda: '13929', kcal: 201, protein: 20.3, fat: 12.71, carbohydrate: 0, sugar: 0, sodium: 52 } # Beef, top sirloin, steak, separable lean and fat, trimmed to 1/8" fat, all grades, raw
  flank steak: { usda: '13970', kcal: 155, protein: 21.22, fat: 7.17, carbohydrate: 0, sugar: 0, sodium: 54 } # Beef, flank, steak, separable lean and fat, trimmed to 0" fat, all grades, raw
  skirt steak: { usda: '13970', kcal: 155, protein: 21.22, fat: 7.17, carbohydrate: 0, sugar: 0, sodium: 54 } # Beef, flank, steak, separable lean and fat, trimmed to 0" fat, all grades, raw
  round steak: { usda: '13891', kcal: 166, protein: 22.06, fat: 7.93, carbohydrate: 0, sugar: 0, sodium: 60 } # Beef, round, top round, steak, separable lean and fat, trimmed to 1/8" fat, all grades, raw
  cube steak: { usda: '13891', kcal: 166, protein: 22.06, fat: 7.93, carbohydrate: 0, sugar: 0, sodium: 60 } # Beef, round, top round, steak, separable lean and fat, trimmed to 1/8" fat, all grades, raw
  beef tenderloin: { usda: '13917', kcal: 247, protein: 19.61, fat: 18.16, carbohydrate: 0, sugar: 0, sodium: 50 } # Beef, tenderloin, steak, separable lean and fat, trimmed to 1/8" fat, all grades, raw
  beef round: { usda: '13891', kcal: 166, protein: 22.06, fat: 7.93, carbohydrate: 0, sugar: 0, sodium: 60 } # Beef, round, top round, steak, separable lean and fat, trimmed to 1/8" fat, all grades, raw
  brisket: { usda: '13803', kcal: 251, protein: 18.42, fat: 19.06, carbohydrate: 0, sugar: 0, sodium: 69 } # Beef, brisket, whole, separable lean and fat, trimmed to 1/8" fat, all grades, raw
  beef stew meat: { usda: '23093', kcal: 128, protein: 21.75, fat: 4.48, carbohydrate: 0.16, sugar: 0, sodium: 80 } # Beef, chuck for stew, separable lean and fat, all grades, raw
  short rib: { usda: '13147', kcal: 388, protein: 14.4, fat: 36.23, carbohydrate: 0, sodium: 49, loss: 0.4 } # Beef, rib, shortribs, separable lean and fat, choice, raw
  oxtail: { usda: '13795', kcal: 234, protein: 18.68, fat: 17.15, carbohydrate: 0, sugar: 0, sodium: 58, loss: 0.5 } # Beef, composite of trimmed retail cuts, separable lean and fat, trimmed to 1/8" fat, all grades, raw
  beef bone: { usda: '13795', kcal: 234, protein: 18.68, fat: 17.15, carbohydrate: 0, sugar: 0, sodium: 58, loss: 1 } # Beef, composite of trimmed retail cuts, separable lean and fat, trimmed to 1/8" fat, all grades, raw
  roast beef: { usda: '07043', kcal: 117, protein: 17.94, fat: 3.4, carbohydrate: 2.59, sugar: 0, sodium: 883 } # Luncheon meat, beef, thin sliced
  corned beef: { usda: '13347', kcal: 251, protein: 18.17, fat: 18.98, carbohydrate: 0.47, sugar: 0, sodium: 973 } # Beef, cured, corned beef, brisket, cooked
  pastrami: { usda: '13355', kcal: 147, protein: 21.8, fat: 5.82, carbohydrate: 0.36, sugar: 0.1, sodium: 1078 } # Beef, cured, pastrami
  dried beef: { usda: '13350', kcal: 153, protein: 31.1, fat: 1.94, carbohydrate: 2.76, sugar: 2.7, sodium: 2790 } # Beef, cured, dried
  bresaola: { usda: '13350', kcal: 153, protein: 31.1, fat: 1.94, carbohydrate: 2.76, sugar: 2.7, sodium: 2790 } # Beef, cured, dried
  beef jerky: { usda: '19002', kcal: 410, protein: 33.2, fat: 25.6, carbohydrate: 11, sugar: 9, sodium: 2081 } # Snacks, beef jerky, chopped and formed
  veal: { usda: '17088', kcal: 144, protein: 19.35, fat: 6.77, carbohydrate: 0, sodium: 82 } # Veal, composite of trimmed retail cuts, separable lean and fat, raw
  ground veal: { usda: '17142', kcal: 144, protein: 19.35, fat: 6.77, carbohydrate: 0, sodium: 82 } # Veal, ground, raw
  veal bone: { usda: '17088', kcal: 144, protein: 19.35, fat: 6.77, carbohydrate: 0, sodium: 82, loss: 1 } # Veal, composite of trimmed retail cuts, separable lean and fat, raw
  pork: { usda: '10020', kcal: 198, protein: 19.74, fat: 12.58, carbohydrate: 0, sugar: 0, sodium: 50 } # Pork, fresh, loin, whole, separable lean and fat, raw
  ground pork: { usda: '10219', kcal: 263, protein: 16.88, fat: 21.19, carbohydrate: 0, sodium: 56 } # Pork, fresh, ground, raw
  pork shoulder: { usda: '10070', kcal: 236, protein: 17.18, fat: 17.99, carbohydrate: 0, sugar: 0, sodium: 65 } # Pork, fresh, shoulder, whole, separable lean and fat, raw
  pork tenderloin: { usda: '10218', kcal: 120, protein: 20.65, fat: 3.53, carbohydrate: 0, sugar: 0, sodium: 52 } # Pork, fresh, loin, tenderloin, separable lean and fat, raw
  pork chop: { usda: '10036', kcal: 170, protein: 20.71, fat: 9.03, carbohydrate: 0, sugar: 0, sodium: 55 } # Pork, fresh, loin, center loin (chops), bone-in, separable lean and fat, raw
  pork belly: { usda: '10005', kcal: 518, protein: 9.34, fat: 53.01, carbohydrate: 0, sugar: 0, sodium: 32 } # Pork, fresh, belly, raw
  pork rib: { usda: '10088', kcal: 277, protein: 15.47, fat: 23.4, carbohydrate: 0, sugar: 0, sodium: 81, loss: 0.35 } # Pork, fresh, spareribs, separable lean and fat, raw
  pork bone: { usda: '10020', kcal: 198, protein: 19.74, fat: 12.58, carbohydrate: 0, sugar: 0, sodium: 50, loss: 1 } # Pork, fresh, loin, whole, separable lean and fat, raw
  pulled pork: { usda: '10071', kcal: 292, protein: 23.28, fat: 21.39, carbohydrate: 0, sugar: 0, sodium: 68, density: 0.57 } # Pork, fresh, shoulder, whole, separable lean and fat, cooked, roasted
  carnitas: { usda: '10071', kcal: 292, protein: 23.28, fat: 21.39, carbohydrate: 0, sugar: 0, sodium: 68, density: 0.57 } # Pork, fresh, shoulder, whole, separable lean and fat, cooked, roasted
  roast pork: { usda: '10023', kcal: 248, protein: 27.09, fat: 14.65, carbohydrate: 0, sugar: 0, sodium: 59 } # Pork, fresh, loin, whole, separable lean and fat, cooked, roasted
  char siu: { usda: '10023', kcal: 248, protein: 27.09, fat: 14.65, carbohydrate: 0, sugar: 0, sodium: 59 } # Pork, fresh, loin, whole, separable lean and fat, cooked, roasted
  ham: { usda: '07029', kcal: 163, protein: 16.6, fat: 8.6, carbohydrate: 3.83, sugar: 0, sodium: 1143 } # Ham, sliced, regular (approximately 11% fat)
  prosciutto: { usda: '10141', kcal: 195, protein: 27.8, fat: 8.32, carbohydrate: 0.3, sugar: 0, sodium: 2695 } # Pork, cured, ham, center slice, country-style, separable lean only, raw
  serrano ham: { usda: '10141', kcal: 195, protein: 27.8, fat: 8.32, carbohydrate: 0.3, sugar: 0, sodium: 2695 } # Pork, cured, ham, center slice, country-style, separable lean only, raw
  speck: { usda: '10141', kcal: 195, protein: 27.8, fat: 8.32, carbohydrate: 0.3, sugar: 0, sodium: 2695 } # Pork, cured, ham, center slice, country-style, separable lean only, raw
  country ham: { usda: '10141', kcal: 195, protein: 27.8, fat: 8.32, carbohydrate: 0.3, sugar: 0, sodium: 2695 } # Pork, cured, ham, center slice, country-style, separable lean only, raw
  deviled ham: { usda: '07031', kcal: 216, protein: 8.68, fat: 15.53, carbohydrate: 10.64, sugar: 0, sodium: 1075, density: 1.01 } # Ham salad spread
  ham hock: { usda: '10136', kcal: 178, protein: 22.62, fat: 9.02, carbohydrate: 0, sugar: 0, sodium: 1500, density: 0.59, loss: 0.6 } # Pork, cured, ham, boneless, regular (approximately 11% fat), roasted
  bacon: { usda: '10862', kcal: 468, protein: 33.92, fat: 35.09, carbohydrate: 1.7, sugar: 0, sodium: 1684, loss: 0.68 } # Pork, cured, bacon, pre-sliced, cooked, pan-fried
  pancetta: { usda: '10123', kcal: 417, protein: 12.62, fat: 39.69, carbohydrate: 1.28, sugar: 1, sodium: 662 } # Pork, cured, bacon, unprepared
  guanciale: { usda: '10165', kcal: 748, protein: 5.05, fat: 80.5, carbohydrate: 0, sugar: 0, sodium: 2684 } # Pork, cured, salt pork, raw
  bacon bit: { usda: '10862', kcal: 468, protein: 33.92, fat: 35.09, carbohydrate: 1.7, sugar: 0, sodium: 1684 } # Pork, cured, bacon, pre-sliced, cooked, pan-fried
  canadian bacon: { usda: '10130', kcal: 111, protein: 20.24, fat: 2.76, carbohydrate: 1.29, sugar: 0.9, sodium: 743 } # Canadian bacon, unprepared
  salt pork: { usda: '10165', kcal: 748, protein: 5.05, fat: 80.5, carbohydrate: 0, sugar: 0, sodium: 2684 } # Pork, cured, salt pork, raw
  capicola: { usda: '10141', kcal: 195, protein: 27.8, fat: 8.32, carbohydrate: 0.3, sugar: 0, sodium: 2695 } # Pork, cured, ham, center slice, country-style, separable lean only, raw
  mortadella: { usda: '07050', kcal: 311, protein: 16.37, fat: 25.39, carbohydrate: 3.05, sugar: 0, sodium: 1246 } # Mortadella, beef, pork
  salami: { usda: '07071', kcal: 407, protein: 22.58, fat: 33.72, carbohydrate: 1.6, sodium: 2260 } # Salami, dry or hard, pork
  pepperoni: { usda: '07057', kcal: 494, protein: 22.68, fat: 43.98, carbohydrate: 0, sugar: 0, sodium: 1761 } # Pepperoni, pork, beef
  nduja: { usda: '07057', kcal: 494, protein: 22.68, fat: 43.98, carbohydrate: 0, sugar: 0, sodium: 1761 } # Pepperoni, pork, beef
  luncheon meat: { usda: '07045', kcal: 334, protein: 12.5, fat: 30.3, carbohydrate: 2.1, sugar: 0, sodium: 1289 } # Luncheon meat, pork, canned
  taylor ham: { usda: '07045', kcal: 334, protein: 12.5, fat: 30.3, carbohydrate: 2.1, sugar: 0, sodium: 1289 } # Luncheon meat, pork, canned
  scrapple: { usda: '07951', kcal: 213, protein: 8.06, fat: 13.87, carbohydrate: 14.06, sugar: 0.2, sodium: 482 } # Scrapple, pork
  head cheese: { usda: '07034', kcal: 157, protein: 13.83, fat: 10.9, carbohydrate: 0, sugar: 0, sodium: 941 } # Headcheese, pork
  sausage: { usda: '07063', kcal: 287, protein: 15.37, fat: 24.78, carbohydrate: 0.72, sugar: 0.93, sodium: 740 } # Pork sausage, link/patty, unprepared
  italian sausage: { usda: '07036', kcal: 346, protein: 14.25, fat: 31.33, carbohydrate: 0.65, sodium: 731 } # Sausage, Italian, pork, raw
  chorizo: { usda: '07019', kcal: 455, protein: 24.1, fat: 38.27, carbohydrate: 1.86, sugar: 0, sodium: 1235 } # Chorizo, pork and beef
  linguica: { usda: '07074', kcal: 309, protein: 11.98, fat: 28.23, carbohydrate: 0.94, sugar: 0.94, sodium: 827 } # Smoked link sausage, pork
  bratwurst: { usda: '07013', kcal: 333, protein: 13.72, fat: 29.18, carbohydrate: 2.85, sugar: 0, sodium: 846 } # Bratwurst, pork, cooked
  knockwurst: { usda: '07038', kcal: 307, protein: 11.1, fat: 27.7, carbohydrate: 3.2, sugar: 0, sodium: 930 } # Knackwurst, knockwurst, pork, beef
  smoked sausage: { usda: '07075', kcal: 320, protein: 12, fat: 28.73, carbohydrate: 2.42, sugar: 0, sodium: 911 } # Sausage, smoked link sausage, pork and beef
  kielbasa: { usda: '07970', kcal: 311, protein: 11.2, fat: 27.56, carbohydrate: 4.53, sugar: 2.05, sodium: 1004 } # Kielbasa, fully cooked, unheated
  summer sausage: { usda: '07078', kcal: 362, protein: 17.45, fat: 30.43, carbohydrate: 3.33, sugar: 0.85, sodium: 1300 } # Thuringer, cervelat, summer sausage, beef, pork
  hot dog: { usda: '07022', kcal: 316, protein: 11.16, fat: 28.3, carbohydrate: 3.36, sugar: 1.31, sodium: 992 } # Frankfurter, beef, unheated
  bologna: { usda: '07008', kcal: 308, protein: 15.2, fat: 24.59, carbohydrate: 5.49, sugar: 4.42, sodium: 960 } # Bologna, beef and pork
  liverwurst: { usda: '07041', kcal: 326, protein: 14.1, fat: 28.5, carbohydrate: 2.2, sodium: 860 } # Liver sausage, liverwurst, pork
  blood sausage: { usda: '07005', kcal: 379, protein: 14.6, fat: 34.5, carbohydrate: 1.29, sugar: 1.29, sodium: 680 } # Blood sausage
  chinese sausage: { usda: '07071', kcal: 407, protein: 22.58, fat: 33.72, carbohydrate: 1.6, sodium: 2260 } # Salami, dry or hard, pork
  beef sausage: { usda: '07954', kcal: 405, protein: 15.5, fat: 37.57, carbohydrate: 0.03, sugar: 0, sodium: 822 } # Beef sausage, pre-cooked
  chicken sausage: { usda: '07955', kcal: 155, protein: 18.79, fat: 8.08, carbohydrate: 0.47, sugar: 0, sodium: 593 } # Turkey sausage, fresh, raw
  turkey sausage: { usda: '07955', kcal: 155, protein: 18.79, fat: 8.08, carbohydrate: 0.47, sugar: 0, sodium: 593 } # Turkey sausage, fresh, raw
  poultry: { usda: '05006', kcal: 215, protein: 18.6, fat: 15.06, carbohydrate: 0, sugar: 0, sodium: 70 } # Chicken, broilers or fryers, meat and skin, raw
  chicken: { usda: '05011', kcal: 119, protein: 21.39, fat: 3.08, carbohydrate: 0, sugar: 0, sodium: 77 } # Chicken, broilers or fryers, meat only, raw
  whole chicken: { usda: '05006', kcal: 215, protein: 18.6, fat: 15.06, carbohydrate: 0, sugar: 0, sodium: 70, loss: 0.32 } # Chicken, broilers or fryers, meat and skin, raw
  chicken breast: { usda: '05062', kcal: 120, protein: 22.5, fat: 2.62, carbohydrate: 0, sugar: 0, sodium: 45 } # Chicken, broiler or fryers, breast, skinless, boneless, meat only, raw
  chicken tender: { usda: '05062', kcal: 120, protein: 22.5, fat: 2.62, carbohydrate: 0, sugar: 0, sodium: 45 } # Chicken, broiler or fryers, breast, skinless, boneless, meat only, raw
  chicken thigh: { usda: '05096', kcal: 121, protein: 19.66, fat: 4.12, carbohydrate: 0, sugar: 0, sodium: 95 } # Chicken, broilers or fryers, dark meat, thigh, meat only, raw
  chicken leg: { usda: '05075', kcal: 214, protein: 16.37, fat: 15.95, carbohydrate: 0.17, sugar: 0, sodium: 84, loss: 0.3 } # Chicken, broilers or fryers, leg, meat and skin, raw
  chicken wing: { usda: '05100', kcal: 191, protein: 17.52, fat: 12.85, carbohydrate: 0, sugar: 0, sodium: 84, loss: 0.45 } # Chicken, broilers or fryers, wing, meat and skin, raw
  ground chicken: { usda: '05332', kcal: 143, protein: 17.44, fat: 8.1, carbohydrate: 0.04, sugar: 0, sodium: 60 } # Chicken, ground, raw
  rotisserie chicken: { usda: '05013', kcal: 190, protein: 28.93, fat: 7.41, carbohydrate: 0, sugar: 0, sodium: 86, density: 0.59 } # Chicken, broilers or fryers, meat only, roasted
  canned chicken: { usda: '05013', kcal: 190, protein: 28.93, fat: 7.41, carbohydrate: 0, sugar: 0, sodium: 86, density: 0.59 } # Chicken, broilers or fryers, meat only, roasted
  deli chicken: { usda: '07961', kcal: 98, protein: 17.4, fat: 1.86, carbohydrate: 2.92, sugar: 0.75, sodium: 1032 } # Chicken breast, deli, rotisserie seasoned, sliced, prepackaged
  breaded chicken: { usda: '05323', kcal: 292, protein: 14.33, fat: 20.04, carbohydrate: 13.61, sugar: 0, sodium: 518 } # Chicken patty, frozen, uncooked
  chicken bone: { usda: '05006', kcal: 215, protein: 18.6, fat: 15.06, carbohydrate: 0, sugar: 0, sodium: 70, loss: 1 } # Chicken, broilers or fryers, meat and skin, raw
  turkey: { usda: '05167', kcal: 112, protein: 22.64, fat: 1.93, carbohydrate: 0, sugar: 0.07, sodium: 118 } # Turkey, whole, meat only, raw
  turkey breast: { usda: '05191', kcal: 157, protein: 21.89, fat: 7.02, carbohydrate: 0, sodium: 59 } # Turkey, all classes, breast, meat and skin, raw
  smoked turkey: { usda: '07081', kcal: 100, protein: 16.45, fat: 2.25, carbohydrate: 3.28, sugar: 3.28, sodium: 941 } # Turkey breast, sliced, prepackaged
  whole turkey: { usda: '05165', kcal: 143, protein: 21.64, fat: 5.64, carbohydrate: 0, sugar: 0.06, sodium: 112, loss: 0.28 } # Turkey, whole, meat and skin, raw
  turkey carcass: { usda: '05165', kcal: 143, protein: 21.64, fat: 5.64, carbohydrate: 0, sugar: 0.06, sodium: 112, loss: 1 } # Turkey, whole, meat and skin, raw
  ground turkey: { usda: '05665', kcal: 150, protein: 18.73, fat: 8.34, carbohydrate: 0, sugar: 0, sodium: 69 } # Ground turkey, 93% lean, 7% fat, raw
  turkey bacon: { usda: '07254', kcal: 250, protein: 15.1, fat: 20.3, carbohydrate: 1.7, sugar: 1.8, sodium: 1213 } # LOUIS RICH, Turkey Bacon
  turkey pepperoni: { usda: '07070', kcal: 172, protein: 19.3, fat: 9.21, carbohydrate: 1.55, sugar: 1.12, sodium: 1107 } # Salami, cooked, turkey
  duck: { usda: '05139', kcal: 404, protein: 11.49, fat: 39.34, carbohydrate: 0, sugar: 0, sodium: 63, loss: 0.28 } # Duck, domesticated, meat and skin, raw
  duck breast: { usda: '05141', kcal: 135, protein: 18.28, fat: 5.95, carbohydrate: 0.94, sugar: 0, sodium: 74 } # Duck, domesticated, meat only, raw
  duck confit: { usda: '05140', kcal: 337, protein: 18.99, fat: 28.35, carbohydrate: 0, sugar: 0, sodium: 59, density: 0.59 } # Duck, domesticated, meat and skin, cooked, roasted
  cornish hen: { usda: '05307', kcal: 200, protein: 17.15, fat: 14.02, carbohydrate: 0, sugar: 0, sodium: 61, loss: 0.38 } # Chicken, cornish game hens, meat and skin, raw
  lamb: { usda: '17001', kcal: 267, protein: 16.88, fat: 21.59, carbohydrate: 0, sodium: 58 } # Lamb, domestic, composite of trimmed retail cuts, separable lean and fat, trimmed to 1/4" fat, choice, raw
  ground lamb: { usda: '17224', kcal: 282, protein: 16.56, fat: 23.41, carbohydrate: 0, sugar: 0, sodium: 59 } # Lamb, ground, raw
  goat meat: { usda: '17168', kcal: 109, protein: 20.6, fat: 2.31, carbohydrate: 0, sodium: 82 } # Goat, raw
  game: { usda: '17164', kcal: 120, protein: 22.96, fat: 2.42, carbohydrate: 0, sugar: 0, sodium: 51 } # Game meat, deer, raw
  rabbit: { usda: '17177', kcal: 136, protein: 20.05, fat: 5.55, carbohydrate: 0, sodium: 41 } # Game meat, rabbit, domesticated, composite of cuts, raw
  frog leg: { usda: '80200', kcal: 73, protein: 16.4, fat: 0.3, carbohydrate: 0, sugar: 0, sodium: 58 } # Frog legs, raw
  offal: { usda: '05027', kcal: 119, protein: 16.92, fat: 4.83, carbohydrate: 0.73, sugar: 0, sodium: 71 } # Chicken, liver, all classes, raw
  beef liver: { usda: '13325', kcal: 135, protein: 20.36, fat: 3.63, carbohydrate: 3.89, sugar: 0, sodium: 69 } # Beef, variety meats and by-products, liver, raw
  foie gras: { usda: '07054', kcal: 462, protein: 11.4, fat: 43.84, carbohydrate: 4.67, sodium: 697, density: 0.88 } # Pate, goose liver, smoked, canned
  pate: { usda: '07055', kcal: 319, protein: 14.2, fat: 28, carbohydrate: 1.5, sodium: 697, density: 0.88 } # Pate, liver, not specified, canned
  rillettes: { usda: '07055', kcal: 319, protein: 14.2, fat: 28, carbohydrate: 1.5, sodium: 697, density: 0.88 } # Pate, liver, not specified, canned
  animal fat: { usda: '04002', kcal: 902, protein: 0, fat: 100, carbohydrate: 0, sugar: 0, sodium: 0, density: 0.87 } # Lard
  bacon grease: { usda: '04609', kcal: 897, protein: 0, fat: 99.5, carbohydrate: 0, sugar: 0, sodium: 150, density: 0.87 } # Animal fat, bacon grease
  tallow: { usda: '04001', kcal: 902, protein: 0, fat: 100, carbohydrate: 0, sugar: 0, sodium: 0, density: 0.87 } # Fat, beef tallow
  duck fat: { usda: '04574', kcal: 882, protein: 0, fat: 99.8, carbohydrate: 0, sugar: 0, sodium: 0, density: 0.87 } # Fat, duck
  schmaltz: { usda: '04542', kcal: 900, protein: 0, fat: 99.8, carbohydrate: 0, sugar: 0, sodium: 0, density: 0.87 } # Fat, chicken
  nut: { usda: '12135', kcal: 594, protein: 17.3, fat: 51.45, carbohydrate: 25.35, sodium: 12, density: 0.58 } # Nuts, mixed nuts, dry roasted, with peanuts, without salt added
  peanut: { usda: '16390', kcal: 585, protein: 23.68, fat: 49.66, carbohydrate: 21.51, sugar: 4.18, sodium: 6, density: 0.62 } # Peanuts, all types, dry-roasted, without salt
  almond: { usda: '12061', kcal: 579, protein: 21.15, fat: 49.93, carbohydrate: 21.55, sugar: 4.2, sodium: 1, density: 0.6 } # Nuts, almonds
  walnut: { usda: '12155', kcal: 654, protein: 15.23, fat: 65.21, carbohydrate: 13.71, sugar: 2.61, sodium: 2, density: 0.49 } # Nuts, walnuts, english
  pecan: { usda: '12142', kcal: 691, protein: 9.17, fat: 71.97, carbohydrate: 13.86, sugar: 3.97, sodium: 0, density: 0.46 } # Nuts, pecans
  cashew: { usda: '12085', kcal: 574, protein: 15.31, fat: 46.35, carbohydrate: 32.69, sugar: 5.01, sodium: 16, density: 0.58 } # Nuts, cashew nuts, dry roasted, without salt added
  pistachio: { usda: '12151', kcal: 562, protein: 20.27, fat: 45.39, carbohydrate: 27.51, sugar: 7.66, sodium: 1, density: 0.52 } # Nuts, pistachio nuts, raw
  hazelnut: { usda: '12120', kcal: 628, protein: 14.95, fat: 60.75, carbohydrate: 16.7, sugar: 4.34, sodium: 0, density: 0.49 } # Nuts, hazelnuts or filberts
  macadamia: { usda: '12131', kcal: 718, protein: 7.91, fat: 75.77, carbohydrate: 13.82, sugar: 4.57, sodium: 5, density: 0.57 } # Nuts, macadamia nuts, raw
  pine nut: { usda: '12147', kcal: 673, protein: 13.69, fat: 68.37, carbohydrate: 13.08, sugar: 3.59, sodium: 2, density: 0.57 } # Nuts, pine nuts, dried
  brazil nut: { usda: '12078', kcal: 656, protein: 14.32, fat: 66.43, carbohydrate: 12.27, sugar: 2.33, sodium: 3, density: 0.56 } # Nuts, brazilnuts, dried, unblanched
  chestnut: { usda: '12167', kcal: 245, protein: 3.17, fat: 2.2, carbohydrate: 52.96, sugar: 10.6, sodium: 2, density: 0.6 } # Nuts, chestnuts, european, roasted
  candied nut: { usda: '12156', kcal: 500, protein: 8.28, fat: 35.71, carbohydrate: 47.59, sugar: 32.14, sodium: 446 } # Nuts, walnuts, glazed
  seed: { usda: '12036', kcal: 584, protein: 20.78, fat: 51.46, carbohydrate: 20, sugar: 2.62, sodium: 9, density: 0.19 } # Seeds, sunflower seed kernels, dried
  sesame seed: { usda: '12023', kcal: 573, protein: 17.73, fat: 49.67, carbohydrate: 23.45, sugar: 0.3, sodium: 11, density: 0.61 } # Seeds, sesame seeds, whole, dried
  pumpkin seed: { usda: '12014', kcal: 559, protein: 30.23, fat: 49.05, carbohydrate: 10.71, sugar: 1.4, sodium: 7, density: 0.55 } # Seeds, pumpkin and squash seed kernels, dried
  poppy seed: { usda: '02033', kcal: 525, protein: 17.99, fat: 41.56, carbohydrate: 28.13, sugar: 2.99, sodium: 26, density: 0.59 } # Spices, poppy seed
  flaxseed: { usda: '12220', kcal: 534, protein: 18.29, fat: 42.16, carbohydrate: 28.88, sugar: 1.55, sodium: 30, density: 0.71 } # Seeds, flaxseed
  chia seed: { usda: '12006', kcal: 486, protein: 16.54, fat: 30.74, carbohydrate: 42.12, sodium: 16 } # Seeds, chia seeds, dried
  oil: { usda: '04044', kcal: 884, protein: 0, fat: 100, carbohydrate: 0, sugar: 0, sodium: 0, density: 0.92 } # Oil, soybean, salad or cooking
  olive oil: { usda: '04053', kcal: 884, protein: 0, fat: 100, carbohydrate: 0, sugar: 0, sodium: 2, density: 0.91 } # Oil, olive, salad or cooking
  canola oil: { usda: '04582', kcal: 884, protein: 0, fat: 100, carbohydrate: 0, sugar: 0, sodium: 0, density: 0.92 } # Oil, canola
  coconut oil: { usda: '04047', kcal: 862, protein: 0, fat: 100, carbohydrate: 0, sugar: 0, sodium: 0, density: 0.92 } # Oil, coconut
  sesame oil: { usda: '04058', kcal: 884, protein: 0, fat: 100, carbohydrate: 0, sugar: 0, sodium: 0, density: 0.92 } # Oil, sesame, salad or cooking
  cooking spray: { usda: '04679', kcal: 792, protein: 0.26, fat: 78.69, carbohydrate: 20.69, sugar: 0, sodium: 59 } # Oil, PAM cooking spray, original
  shortening: { usda: '04615', kcal: 884, protein: 0, fat: 99.97, carbohydrate: 0, sugar: 0, sodium: 4, density: 0.87 } # Shortening, vegetable, household, composite
  cocoa butter: { usda: '04501', kcal: 884, protein: 0, fat: 100, carbohydrate: 0, sugar: 0, sodium: 0, density: 0.92 } # Oil, cocoa butter
  pickle: { usda: '11937', kcal: 12, protein: 0.6, fat: 0.14, carbohydrate: 2.59, sugar: 1.31, sodium: 875, density: 0.6 } # Pickles, cucumber, dill or kosher dill
  sweet pickle: { usda: '11940', kcal: 91, protein: 0.58, fat: 0.41, carbohydrate: 21.15, sugar: 18.27, sodium: 457, density: 0.68 } # Pickles, cucumber, sweet (includes bread and butter pickles)
  pickled vegetable: { usda: '11937', kcal: 12, protein: 0.6, fat: 0.14, carbohydrate: 2.59, sugar: 1.31, sodium: 875, density: 0.6 } # Pickles, cucumber, dill or kosher dill
  pickled beet: { usda: '11609', kcal: 65, protein: 0.8, fat: 0.08, carbohydrate: 16.28, sugar: 13.59, sodium: 264, density: 0.96 } # Beets, pickled, canned, solids and liquids
  pickled radish: { usda: '43142', kcal: 28, protein: 1.1, fat: 0.3, carbohydrate: 5.2, sugar: 2, sodium: 789, density: 0.63 } # Radishes, hawaiian style, pickled
  pickled pepper: { usda: '11632', kcal: 27, protein: 0.92, fat: 0.94, carbohydrate: 4.74, sugar: 2.14, sodium: 1671, density: 0.57 } # Peppers, jalapeno, canned, solids and liquids
  sauerkraut: { usda: '11439', kcal: 19, protein: 0.91, fat: 0.14, carbohydrate: 4.28, sugar: 1.78, sodium: 661, density: 0.6 } # Sauerkraut, canned, solids and liquids
  kimchi: { usda: '43143', kcal: 30, protein: 1.6, fat: 0.1, carbohydrate: 5.67, sugar: 1.3, sodium: 277, density: 0.63 } # Cabbage, japanese style, fresh, pickled
  curtido: { usda: '43143', kcal: 30, protein: 1.6, fat: 0.1, carbohydrate: 5.67, sugar: 1.3, sodium: 277, density: 0.63 } # Cabbage, japanese style, fresh, pickled
  olive: { usda: '09195', kcal: 145, protein: 1.03, fat: 15.32, carbohydrate: 3.84, sugar: 0.54, sodium: 1556 } # Olives, pickled, canned or bottled, green
  black olive: { usda: '09193', kcal: 115, protein: 0.84, fat: 10.68, carbohydrate: 6.26, sugar: 0, sodium: 735, density: 0.57 } # Olives, ripe, canned (small-extra large)
  kalamata olive: { usda: '09195', kcal: 145, protein: 1.03, fat: 15.32, carbohydrate: 3.84, sugar: 0.54, sodium: 1556 } # Olives, pickled, canned or bottled, green
  olive salad: { usda: '09195', kcal: 145, protein: 1.03, fat: 15.32, carbohydrate: 3.84, sugar: 0.54, sodium: 1556 } # Olives, pickled, canned or bottled, green
  caper: { usda: '02054', kcal: 23, protein: 2.36, fat: 0.86, carbohydrate: 4.89, sugar: 0.41, sodium: 2769, density: 0.58 } # Capers, canned
  relish: { usda: '11945', kcal: 130, protein: 0.37, fat: 0.47, carbohydrate: 35.06, sugar: 29.13, sodium: 811, density: 1.04 } # Pickle relish, sweet
  dill relish: { usda: '11937', kcal: 12, protein: 0.6, fat: 0.14, carbohydrate: 2.59, sugar: 1.31, sodium: 875, density: 0.6 } # Pickles, cucumber, dill or kosher dill
  chow-chow: { usda: '11983', kcal: 121, protein: 1.5, fat: 0.9, carbohydrate: 26.64, sugar: 23.88, sodium: 527, density: 1.04 } # Pickles, chowchow, with cauliflower onion mustard, sweet
  piccalilli: { usda: '11983', kcal: 121, protein: 1.5, fat: 0.9, carbohydrate: 26.64, sugar: 23.88, sodium: 527, density: 1.04 } # Pickles, chowchow, with cauliflower onion mustard, sweet
  chutney: { usda: '06151', kcal: 184, protein: 0.89, fat: 1.04, carbohydrate: 42.81, sodium: 538, density: 1.29 } # Sauce, plum, ready-to-serve
  green chutney: { usda: '27047', kcal: 38, protein: 1.13, fat: 0.89, carbohydrate: 6.36, sugar: 3.5, sodium: 600 } # Sauce, salsa, verde, ready-to-serve
  onion chutney: { usda: '06151', kcal: 184, protein: 0.89, fat: 1.04, carbohydrate: 42.81, sodium: 538, density: 1.29 } # Sauce, plum, ready-to-serve
  mostarda: { usda: '19303', kcal: 246, protein: 0.3, fat: 0, carbohydrate: 66.3, sugar: 60, sodium: 56, density: 1.35 } # Marmalade, orange
  cranberry sauce: { usda: '09081', kcal: 151, protein: 0.2, fat: 0.15, carbohydrate: 38.9, sugar: 37.9, sodium: 29, density: 1.17 } # Cranberry sauce, canned, sweetened
  jam: { usda: '19297', kcal: 278, protein: 0.37, fat: 0.07, carbohydrate: 68.86, sugar: 48.5, sodium: 32, density: 1.35 } # Jams and preserves
  grape jelly: { usda: '19300', kcal: 266, protein: 0.15, fat: 0.02, carbohydrate: 69.95, sugar: 51.22, sodium: 30 } # Jellies
  apple jelly: { usda: '19300', kcal: 266, protein: 0.15, fat: 0.02, carbohydrate: 69.95, sugar: 51.22, sodium: 30 } # Jellies
  marmalade: { usda: '19303', kcal: 246, protein: 0.3, fat: 0, carbohydrate: 66.3, sugar: 60, sodium: 56, density: 1.35 } # Marmalade, orange
  quince paste: { usda: '19297', kcal: 278, protein: 0.37, fat: 0.07, carbohydrate: 68.86, sugar: 48.5, sodium: 32, density: 1.35 } # Jams and preserves
  guava paste: { usda: '19297', kcal: 278, protein: 0.37, fat: 0.07, carbohydrate: 68.86, sugar: 48.5, sodium: 32, density: 1.35 } # Jams and preserves
  apple butter: { usda: '19294', kcal: 173, protein: 0.39, fat: 0.3, carbohydrate: 42.47, sugar: 35.3, sodium: 15, density: 1.19 } # Fruit butters, apple
  pumpkin butter: { usda: '19294', kcal: 173, protein: 0.39, fat: 0.3, carbohydrate: 42.47, sugar: 35.3, sodium: 15, density: 1.19 } # Fruit butters, apple
  lemon curd: { usda: '19364', kcal: 252, protein: 1.5, fat: 0.1, carbohydrate: 65.9, sodium: 349, density: 1.39 } # Toppings, butterscotch or caramel
  nut butter: { usda: '16098', kcal: 588, protein: 25.09, fat: 50.39, carbohydrate: 19.56, sugar: 9.22, sodium: 459, density: 1.09 } # Peanut butter, smooth style, with salt
  almond butter: { usda: '12195', kcal: 614, protein: 20.96, fat: 55.5, carbohydrate: 18.82, sugar: 4.43, sodium: 7, density: 1.06 } # Nuts, almond butter, plain, without salt added
  cashew butter: { usda: '12088', kcal: 587, protein: 17.56, fat: 49.41, carbohydrate: 27.57, sodium: 15, density: 1.08 } # Nuts, cashew butter, plain, without salt added
  sunflower seed butter: { usda: '12040', kcal: 617, protein: 17.28, fat: 55.2, carbohydrate: 23.32, sugar: 10.54, sodium: 3, density: 1.08 } # Seeds, sunflower seed butter, without salt
  tahini: { usda: '12166', kcal: 595, protein: 17, fat: 53.76, carbohydrate: 21.19, sugar: 0.49, sodium: 115, density: 1.01 } # Seeds, sesame butter, tahini, from roasted and toasted kernels (most common type)
  chocolate hazelnut spread: { usda: '19125', kcal: 541, protein: 5.41, fat: 29.73, carbohydrate: 62.16, sugar: 54.05, sodium: 41 } # Chocolate-flavored hazelnut spread
  cookie butter: { usda: '19125', kcal: 541, protein: 5.41, fat: 29.73, carbohydrate: 62.16, sugar: 54.05, sodium: 41 } # Chocolate-flavored hazelnut spread
  dulce de leche: { usda: '01225', kcal: 315, protein: 6.84, fat: 7.35, carbohydrate: 55.35, sugar: 49.74, sodium: 129, density: 1.28 } # Dulce de Leche
  applesauce: { usda: '09401', kcal: 42, protein: 0.17, fat: 0.1, carbohydrate: 11.27, sugar: 9.39, sodium: 2, density: 1.03 } # Applesauce, canned, unsweetened, with added ascorbic acid
  compote: { usda: '09081', kcal: 151, protein: 0.2, fat: 0.15, carbohydrate: 38.9, sugar: 37.9, sodium: 29, density: 1.17 } # Cranberry sauce, canned, sweetened
  tofu: { usda: '16426', kcal: 145, protein: 15.78, fat: 8.72, carbohydrate: 4.27, sodium: 14, density: 1.07 } # Tofu, raw, firm, prepared with calcium sulfate
  silken tofu: { usda: '16127', kcal: 61, protein: 6.55, fat: 3.69, carbohydrate: 1.8, sugar: 0.7, sodium: 8, density: 1.05 } # Tofu, soft, prepared with calcium sulfate and magnesium chloride (nigari)
  fried tofu: { usda: '16129', kcal: 271, protein: 17.19, fat: 20.18, carbohydrate: 10.49, sugar: 2.72, sodium: 16 } # Tofu, fried
  tempeh: { usda: '16114', kcal: 193, protein: 18.54, fat: 10.8, carbohydrate: 9.39, sodium: 9, density: 0.7 } # Tempeh
  natto: { usda: '16113', kcal: 212, protein: 17.72, fat: 11, carbohydrate: 14.36, sugar: 4.89, sodium: 7, density: 0.74 } # Natto
  seitan: { usda: '43128', kcal: 224, protein: 23.64, fat: 12.73, carbohydrate: 3.64, sugar: 0, sodium: 709, density: 0.71 } # Chicken, meatless
  falafel: { usda: '16138', kcal: 333, protein: 13.31, fat: 17.8, carbohydrate: 31.84, sodium: 294 } # Falafel, home-prepared
  pakora: { usda: '16138', kcal: 333, protein: 13.31, fat: 17.8, carbohydrate: 31.84, sodium: 294 } # Falafel, home-prepared
  pease pudding: { usda: '16386', kcal: 116, protein: 8.34, fat: 0.39, carbohydrate: 20.51, sugar: 2.9, sodium: 238, density: 0.83 } # Peas, split, mature seeds, cooked, boiled, with salt
  pig in a blanket: { usda: '07063', kcal: 287, protein: 15.37, fat: 24.78, carbohydrate: 0.72, sugar: 0.93, sodium: 740 } # Pork sausage, link/patty, unprepared
  falafel mix: { usda: '16157', kcal: 387, protein: 22.39, fat: 6.69, carbohydrate: 57.82, sugar: 10.85, sodium: 64, density: 0.39 } # Chickpea flour (besan)
  textured vegetable protein: { usda: '16117', kcal: 330, protein: 47.01, fat: 1.22, carbohydrate: 38.37, sugar: 18.88, sodium: 20, density: 0.44 } # Soy flour, defatted
  meat substitute: { usda: '16147', kcal: 177, protein: 15.7, fat: 6.3, carbohydrate: 14.27, sugar: 1.07, sodium: 569 } # Veggie burgers or soyburgers, unprepared
  vegetarian sausage: { usda: '16107', kcal: 257, protein: 18.53, fat: 18.16, carbohydrate: 9.84, sugar: 0, sodium: 888 } # Sausage, meatless
  vegan bacon: { usda: '16104', kcal: 310, protein: 10.68, fat: 29.52, carbohydrate: 6.32, sugar: 0, sodium: 1465, density: 0.61 } # Bacon, meatless
  vegetarian bacon: { usda: '16104', kcal: 310, protein: 10.68, fat: 29.52, carbohydrate: 6.32, sugar: 0, sodium: 1465, density: 0.61 } # Bacon, meatless
  vegan chicken: { usda: '43128', kcal: 224, protein: 23.64, fat: 12.73, carbohydrate: 3.64, sugar: 0, sodium: 709, density: 0.71 } # Chicken, meatless
  vegan deli slice: { usda: '43131', kcal: 189, protein: 17.78, fat: 11.11, carbohydrate: 4.44, sugar: 2.22, sodium: 711 } # Luncheon slices, meatless
  broth: { usda: '06194', kcal: 6, protein: 0.64, fat: 0.21, carbohydrate: 0.44, sugar: 0.43, sodium: 371, density: 1.05 } # Soup, chicken broth, ready-to-serve
  beef broth: { usda: '06008', kcal: 7, protein: 1.14, fat: 0.22, carbohydrate: 0.04, sugar: 0, sodium: 372, density: 1.01 } # Soup, beef broth or bouillon canned, ready-to-serve
  fish stock: { usda: '06963', kcal: 16, protein: 2, fat: 0.6, carbohydrate: 0.4, sugar: 0.09, sodium: 318, density: 1.03 } # Fish broth
  seafood stock: { usda: '06963', kcal: 16, protein: 2, fat: 0.6, carbohydrate: 0.4, sugar: 0.09, sodium: 318, density: 1.03 } # Fish broth
  dashi: { usda: '06963', kcal: 16, protein: 2, fat: 0.6, carbohydrate: 0.4, sugar: 0.09, sodium: 318, density: 1.03 } # Fish broth
  clam juice: { usda: '15162', kcal: 2, protein: 0.4, fat: 0.02, carbohydrate: 0.1, sugar: 0, sodium: 215, density: 1.01 } # Mollusks, clam, mixed species, canned, liquid
  bouillon: { usda: '06080', kcal: 267, protein: 16.66, fat: 13.88, carbohydrate: 18.01, sugar: 17.36, sodium: 23875 } # Soup, chicken broth or bouillon, dry
  beef bouillon: { usda: '06075', kcal: 213, protein: 15.97, fat: 8.89, carbohydrate: 17.4, sugar: 16.71, sodium: 26000 } # Soup, beef broth or bouillon, powder, dry
  soup: { usda: '06043', kcal: 79, protein: 1.35, fat: 5.3, carbohydrate: 6.8, sugar: 0.4, sodium: 691, density: 1.07 } # Soup, cream of mushroom, canned, condensed
  cream of chicken soup: { usda: '06016', kcal: 90, protein: 2.38, fat: 5.77, carbohydrate: 7.16, sugar: 0.54, sodium: 702, density: 1.07 } # Soup, cream of chicken, canned, condensed
  cream of celery soup: { usda: '06010', kcal: 72, protein: 1.32, fat: 4.46, carbohydrate: 7.03, sugar: 1.35, sodium: 516, density: 1.07 } # Soup, cream of celery, canned, condensed
  cream of potato soup: { usda: '06053', kcal: 74, protein: 1.51, fat: 1.88, carbohydrate: 12.79, sugar: 1.44, sodium: 604, density: 1.05 } # Soup, cream of potato, canned, condensed
  cream of onion soup: { usda: '06046', kcal: 88, protein: 2.2, fat: 4.2, carbohydrate: 10.4, sugar: 3.64, sodium: 637, density: 1.07 } # Soup, cream of onion, canned, condensed
  cream of shrimp soup: { usda: '06056', kcal: 72, protein: 2.22, fat: 4.14, carbohydrate: 6.53, sodium: 685, density: 1.07 } # Soup, cream of shrimp, canned, condensed
  cheddar cheese soup: { usda: '06011', kcal: 82, protein: 0.8, fat: 3.92, carbohydrate: 11.3, sugar: 3.73, sodium: 692, density: 1.05 } # Soup, cheese, canned, condensed
  tomato soup: { usda: '06159', kcal: 66, protein: 1.46, fat: 0.44, carbohydrate: 15.22, sugar: 8.23, sodium: 377, density: 0.63 } # Soup, tomato, canned, condensed
  french onion soup: { usda: '06045', kcal: 46, protein: 3.06, fat: 1.42, carbohydrate: 6.68, sugar: 2.72, sodium: 516, density: 1.04 } # Soup, onion, canned, condensed
  chicken soup: { usda: '06019', kcal: 52, protein: 2.59, fat: 1.94, carbohydrate: 6.03, sugar: 0.54, sodium: 677, density: 1.07 } # Soup, chicken noodle, canned, condensed
  vegetable soup: { usda: '06068', kcal: 59, protein: 1.72, fat: 1.58, carbohydrate: 9.78, sugar: 3.13, sodium: 516, density: 1.07 } # Soup, vegetarian vegetable, canned, condensed
  bean soup: { usda: '06004', kcal: 129, protein: 5.88, fat: 4.42, carbohydrate: 16.97, sugar: 3, sodium: 672, density: 1.1 } # Soup, bean with pork, canned, condensed
  clam chowder: { usda: '27042', kcal: 79, protein: 2.61, fat: 3.94, carbohydrate: 8.28, sugar: 0.23, sodium: 343, density: 1.07 } # Soup, clam chowder, new england, canned, ready-to-serve
  soup mix: { usda: '06094', kcal: 293, protein: 7.48, fat: 0.34, carbohydrate: 65.07, sugar: 4.65, sodium: 8031 } # Soup, onion, dry, mix
  gravy mix: { usda: '06118', kcal: 367, protein: 10.74, fat: 9.61, carbohydrate: 59.38, sodium: 4843, density: 0.41 } # Gravy, brown, dry
  au jus mix: { usda: '06115', kcal: 313, protein: 9.2, fat: 9.63, carbohydrate: 47.49, sodium: 11588, density: 0.61 } # Gravy, au jus, dry
  dressing mix: { usda: '06094', kcal: 293, protein: 7.48, fat: 0.34, carbohydrate: 65.07, sugar: 4.65, sodium: 8031 } # Soup, onion, dry, mix
  sauce mix: { usda: '06127', kcal: 344, protein: 13, fat: 8, carbohydrate: 58, sodium: 5730, density: 0.11 } # Gravy, unspecified type, dry
  coleslaw: { usda: '21127', kcal: 153, protein: 0.95, fat: 9.91, carbohydrate: 14.89, sugar: 12.19, sodium: 203, density: 0.81 } # Fast foods, coleslaw
  tuna salad: { usda: '15128', kcal: 187, protein: 16.04, fat: 9.26, carbohydrate: 9.41, sodium: 402, density: 0.87 } # Fish, tuna salad
  egg salad: { usda: '07067', kcal: 200, protein: 11.64, fat: 13.52, carbohydrate: 7.41, sugar: 0, sodium: 653, density: 0.88 } # Poultry salad sandwich spread
  chicken salad: { usda: '07067', kcal: 200, protein: 11.64, fat: 13.52, carbohydrate: 7.41, sugar: 0, sodium: 653, density: 0.88 } # Poultry salad sandwich spread
  ham salad: { usda: '07031', kcal: 216, protein: 8.68, fat: 15.53, carbohydrate: 10.64, sugar: 0, sodium: 1075, density: 1.01 } # Ham salad spread
  seafood salad: { usda: '15128', kcal: 187, protein: 16.04, fat: 9.26, carbohydrate: 9.41, sodium: 402, density: 0.87 } # Fish, tuna salad
  whitefish salad: { usda: '15128', kcal: 187, protein: 16.04, fat: 9.26, carbohydrate: 9.41, sodium: 402, density: 0.87 } # Fish, tuna salad
  potato salad: { usda: '11414', kcal: 143, protein: 2.68, fat: 8.2, carbohydrate: 11.17, sodium: 529, density: 1.06 } # Potato salad, home-prepared
  chili con carne: { usda: '16059', kcal: 112, protein: 5.71, fat: 5.49, carbohydrate: 11.91, sugar: 1.19, sodium: 522, density: 1.08 } # Chili with beans, canned
  french fry: { usda: '11403', kcal: 164, protein: 2.66, fat: 5.22, carbohydrate: 27.74, sugar: 0.28, sodium: 388 } # Potatoes, french fried, all types, salt added in processing, frozen, home-prepared, oven heated
  sweet potato fry: { usda: '31023', kcal: 152, protein: 1.57, fat: 5.06, carbohydrate: 24.94, sugar: 8.19, sodium: 229 } # Sweet Potatoes, french fried, frozen, unprepared
  hash brown: { usda: '11390', kcal: 82, protein: 2.06, fat: 0.62, carbohydrate: 17.72, sodium: 22, density: 0.89 } # Potatoes, hash brown, frozen, plain, unprepared
  tater tot: { usda: '11398', kcal: 177, protein: 1.97, fat: 8.37, carbohydrate: 25.25, sugar: 0.25, sodium: 428, density: 0.51 } # Potato puffs, frozen, unprepared
  potato fritter: { usda: '11672', kcal: 268, protein: 6.08, fat: 14.76, carbohydrate: 27.81, sugar: 1.79, sodium: 764 } # Potato pancakes
  onion ring: { usda: '11295', kcal: 258, protein: 3.15, fat: 14.1, carbohydrate: 30.53, sodium: 246 } # Onion rings, breaded, par fried, frozen, unprepared
  crispy fried onion: { usda: '19007', kcal: 499, protein: 7.7, fat: 22.6, carbohydrate: 65.1, sugar: 4.83, sodium: 950 } # Snacks, corn-based, extruded, onion-flavor
  potato chip: { usda: '19411', kcal: 542, protein: 6.56, fat: 36.4, carbohydrate: 50.81, sugar: 0.37, sodium: 450 } # Snacks, potato chips, plain, salted
  tortilla chip: { usda: '19056', kcal: 473, protein: 7.04, fat: 20.84, carbohydrate: 67.52, sugar: 0.8, sodium: 325 } # Snacks, tortilla chips, plain, white corn, salted
  corn chip: { usda: '19003', kcal: 518, protein: 6.03, fat: 28.41, carbohydrate: 63.01, sugar: 1.16, sodium: 545 } # Snacks, corn-based, extruded, chips, plain
  taco shell: { usda: '18360', kcal: 474, protein: 6.48, fat: 21.3, carbohydrate: 64.03, sugar: 1.54, sodium: 243 } # Taco shells, baked
  pita chip: { usda: '25037', kcal: 457, protein: 11.79, fat: 15.2, carbohydrate: 68.26, sugar: 4.76, sodium: 854 } # Snacks, pita chips, salted
  plantain chip: { usda: '25027', kcal: 531, protein: 2.28, fat: 29.59, carbohydrate: 63.84, sugar: 0.92, sodium: 202 } # Snacks, plantain chips, salted
  cheese puff: { usda: '19008', kcal: 563, protein: 5.87, fat: 36.56, carbohydrate: 53, sugar: 3.03, sodium: 926 } # Snacks, corn-based, extruded, puffs or twists, cheese-flavor
  pork rind: { usda: '19041', kcal: 544, protein: 61.3, fat: 31.3, carbohydrate: 0, sugar: 0, sodium: 1818 } # Snacks, pork skins, plain
  papadum: { usda: '42200', kcal: 371, protein: 25.56, fat: 3.25, carbohydrate: 59.87, sugar: 0, sodium: 1745 } # Papad
  pretzel: { usda: '19047', kcal: 384, protein: 9.95, fat: 3.47, carbohydrate: 79.97, sugar: 2.43, sodium: 1150 } # Snacks, pretzels, hard, plain, salted
  cracker: { usda: '18229', kcal: 510, protein: 6.75, fat: 26.39, carbohydrate: 61.46, sugar: 8.46, sodium: 705, density: 0.22 } # Crackers, standard snack-type, regular
  saltine: { usda: '18228', kcal: 418, protein: 9.45, fat: 8.66, carbohydrate: 74.05, sugar: 1.25, sodium: 943, density: 0.3 } # Crackers, saltines (includes oyster, soda, soup)
  oyster cracker: { usda: '18228', kcal: 418, protein: 9.45, fat: 8.66, carbohydrate: 74.05, sugar: 1.25, sodium: 943, density: 0.3 } # Crackers, saltines (includes oyster, soda, soup)
  cheese cracker: { usda: '18214', kcal: 489, protein: 10.93, fat: 22.74, carbohydrate: 59.42, sugar: 4.53, sodium: 973, density: 0.26 } # Crackers, cheese, regular
  wheat cracker: { usda: '18232', kcal: 456, protein: 8.95, fat: 17.36, carbohydrate: 67.35, sugar: 13.8, sodium: 787, density: 0.35 } # Crackers, wheat, regular
  crispbread: { usda: '18216', kcal: 366, protein: 7.9, fat: 1.3, carbohydrate: 82.2, sugar: 1.07, sodium: 410, density: 0.23 } # Crackers, crispbread, rye
  melba toast: { usda: '18220', kcal: 390, protein: 12.1, fat: 3.2, carbohydrate: 76.6, sugar: 0.94, sodium: 598, density: 0.13 } # Crackers, melba toast, plain
  matzo: { usda: '18217', kcal: 395, protein: 10, fat: 1.4, carbohydrate: 83.7, sugar: 0.29, sodium: 0 } # Crackers, matzo, plain
  matzo meal: { usda: '18217', kcal: 395, protein: 10, fat: 1.4, carbohydrate: 83.7, sugar: 0.29, sodium: 0 } # Crackers, matzo, plain
  bread crumb: { usda: '18079', kcal: 395, protein: 13.35, fat: 5.3, carbohydrate: 71.98, sugar: 6.2, sodium: 732, density: 0.46 } # Bread crumbs, dry, grated, plain
  seasoned bread crumb: { usda: '18376', kcal: 383, protein: 14.13, fat: 5.48, carbohydrate: 68.49, sugar: 5.74, sodium: 1336, density: 0.51 } # Bread crumbs, dry, grated, seasoned
  crouton: { usda: '18243', kcal: 465, protein: 10.8, fat: 18.3, carbohydrate: 63.5, sugar: 4.41, sodium: 1089, density: 0.17 } # Croutons, seasoned
  stuffing: { usda: '18081', kcal: 386, protein: 11, fat: 3.4, carbohydrate: 76.2, sugar: 8.27, sodium: 1405 } # Bread stuffing, bread, dry mix
  graham cracker: { usda: '18173', kcal: 423, protein: 6.9, fat: 10.1, carbohydrate: 76.8, sugar: 31.1, sodium: 477, density: 0.36 } # Cookies, graham crackers, plain or honey (includes cinnamon)
  pizza crust: { usda: '18973', kcal: 249, protein: 8.77, fat: 7.89, carbohydrate: 35.82, sugar: 1.75, sodium: 561 } # Focaccia, Italian flatbread, plain
  doughnut: { usda: '18248', kcal: 418, protein: 5.87, fat: 23.55, carbohydrate: 45.63, sugar: 16.28, sodium: 450 } # Doughnuts, cake-type, plain (includes unsugared, old-fashioned)
  muffin: { usda: '18274', kcal: 377, protein: 4.54, fat: 15.85, carbohydrate: 53.98, sugar: 32.77, sodium: 339 } # Muffins, blueberry, commercially prepared (Includes mini-muffins)
  custard: { usda: '19168', kcal: 104, protein: 5.02, fat: 4.58, carbohydrate: 11, sugar: 11, sodium: 61, density: 1.19 } # Desserts, egg custard, baked, prepared-from-recipe
  caramel sauce: { usda: '19364', kcal: 252, protein: 1.5, fat: 0.1, carbohydrate: 65.9, sodium: 349, density: 1.39 } # Toppings, butterscotch or caramel
  hot fudge: { usda: '19348', kcal: 350, protein: 4.6, fat: 8.9, carbohydrate: 62.9, sugar: 34.82, sodium: 346, density: 1.28 } # Syrups, chocolate, fudge-type
  trail mix: { usda: '19059', kcal: 462, protein: 13.8, fat: 29.4, carbohydrate: 44.9, sodium: 229, density: 0.63 } # Snacks, trail mix, regular
  scalloped potato: { usda: '11372', kcal: 88, protein: 2.87, fat: 3.68, carbohydrate: 10.78, sodium: 335, density: 1.04 } # Potatoes, scalloped, home-prepared with butter
  rice cake: { usda: '19051', kcal: 387, protein: 8.2, fat: 2.8, carbohydrate: 81.5, sugar: 0.88, sodium: 326 } # Snacks, rice cakes, brown rice, plain
  sesame stick: { usda: '19418', kcal: 541, protein: 10.9, fat: 36.7, carbohydrate: 46.5, sugar: 0.19, sodium: 1488 } # Snacks, sesame sticks, wheat-based, salted
  ice cream sandwich: { usda: '01238', kcal: 237, protein: 4.29, fat: 8.57, carbohydrate: 37.14, sugar: 18.57, sodium: 129 } # Ice cream sandwich
  mayonnaise: { usda: '04025', kcal: 680, protein: 0.96, fat: 74.85, carbohydrate: 0.57, sugar: 0.57, sodium: 635, density: 0.93 } # Salad dressing, mayonnaise, regular
  whipped salad dressing: { usda: '04018', kcal: 390, protein: 0.9, fat: 33.4, carbohydrate: 23.9, sugar: 6.4, sodium: 711, density: 0.99 } # Salad dressing, mayonnaise type, regular, with salt
  tartar sauce: { usda: '27049', kcal: 211, protein: 1, fat: 16.7, carbohydrate: 13.3, sugar: 4.25, sodium: 667 } # Sauce, tartar, ready-to-serve
  remoulade: { usda: '27049', kcal: 211, protein: 1, fat: 16.7, carbohydrate: 13.3, sugar: 4.25, sodium: 667 } # Sauce, tartar, ready-to-serve
  burger sauce: { usda: '04017', kcal: 379, protein: 1.09, fat: 35.06, carbohydrate: 14.64, sugar: 15.18, sodium: 962, density: 1.06 } # Salad dressing, thousand island, commercial, regular
  garlic sauce: { usda: '04025', kcal: 680, protein: 0.96, fat: 74.85, carbohydrate: 0.57, sugar: 0.57, sodium: 635, density: 0.93 } # Salad dressing, mayonnaise, regular
  mustard: { usda: '02046', kcal: 67, protein: 4.37, fat: 4.01, carbohydrate: 5.33, sugar: 0.86, sodium: 1135, density: 1.05 } # Mustard, prepared, yellow
  honey mustard: { usda: '04703', kcal: 464, protein: 0.87, fat: 40.83, carbohydrate: 23.33, sugar: 15.84, sodium: 512, density: 1.01 } # Salad dressing, honey mustard, regular
  ketchup: { usda: '11935', kcal: 112, protein: 1.25, fat: 0.18, carbohydrate: 26.23, sugar: 21.71, sodium: 907, density: 1.01 } # Catsup
  chili sauce: { usda: '11935', kcal: 112, protein: 1.25, fat: 0.18, carbohydrate: 26.23, sugar: 21.71, sodium: 907, density: 1.01 } # Catsup
  cocktail sauce: { usda: '27051', kcal: 124, protein: 1.36, fat: 1.05, carbohydrate: 28.22, sugar: 11.83, sodium: 983, density: 1.01 } # Sauce, cocktail, ready-to-serve
  horseradish: { usda: '02055', kcal: 48, protein: 1.18, fat: 0.69, carbohydrate: 11.29, sugar: 7.99, sodium: 420, density: 1.01 } # Horseradish, prepared
  horseradish sauce: { usda: '04018', kcal: 390, protein: 0.9, fat: 33.4, carbohydrate: 23.9, sugar: 6.4, sodium: 711, density: 0.99 } # Salad dressing, mayonnaise type, regular, with salt
  wasabi: { usda: '11990', kcal: 109, protein: 4.8, fat: 0.63, carbohydrate: 23.54, sodium: 17, density: 0.55 } # Wasabi, root, raw
  hot sauce: { usda: '06168', kcal: 11, protein: 0.51, fat: 0.37, carbohydrate: 1.75, sugar: 1.26, sodium: 2643, density: 0.95 } # Sauce, ready-to-serve, pepper or hot
  chile paste: { usda: '06168', kcal: 11, protein: 0.51, fat: 0.37, carbohydrate: 1.75, sugar: 1.26, sodium: 2643, density: 0.95 } # Sauce, ready-to-serve, pepper or hot
  gochujang: { usda: '06175', kcal: 220, protein: 3.31, fat: 3.39, carbohydrate: 44.08, sugar: 27.26, sodium: 1615, density: 1.08 } # Sauce, hoisin, ready-to-serve
  chili crisp: { usda: '04044', kcal: 884, protein: 0, fat: 100, carbohydrate: 0, sugar: 0, sodium: 0, density: 0.92 } # Oil, soybean, salad or cooking
  adobo sauce: { usda: '06164', kcal: 29, protein: 1.54, fat: 0.17, carbohydrate: 6.72, sugar: 3.94, sodium: 705, density: 1.1 } # Sauce, salsa, ready-to-serve
  sweet chili sauce: { usda: '27046', kcal: 245, protein: 0.36, fat: 0.13, carbohydrate: 60.61, sugar: 30.54, sodium: 455 } # Sauce, duck, ready-to-serve
  barbecue sauce: { usda: '06150', kcal: 172, protein: 0.82, fat: 0.63, carbohydrate: 40.77, sugar: 33.24, sodium: 1027, density: 1.21 } # Sauce, barbecue
  steak sauce: { usda: '27048', kcal: 95, protein: 1.25, fat: 0.23, carbohydrate: 22.04, sugar: 9.82, sodium: 1647 } # Sauce, steak, tomato based
  worcestershire sauce: { usda: '06971', kcal: 78, protein: 0, fat: 0, carbohydrate: 19.46, sugar: 10.03, sodium: 980, density: 1.16 } # Sauce, worcestershire
  liquid seasoning: { usda: '16125', kcal: 60, protein: 7, fat: 0.51, carbohydrate: 7.84, sugar: 1.3, sodium: 6820, density: 0.98 } # Soy sauce made from hydrolyzed vegetable protein
  soy sauce: { usda: '16123', kcal: 53, protein: 8.14, fat: 0.57, carbohydrate: 4.93, sugar: 0.4, sodium: 5493, density: 1.08 } # Soy sauce made from soy and wheat (shoyu)
  tamari: { usda: '16124', kcal: 60, protein: 10.51, fat: 0.1, carbohydrate: 5.57, sugar: 1.7, sodium: 5586, density: 1.22 } # Soy sauce made from soy (tamari)
  coconut aminos: { usda: '06112', kcal: 89, protein: 5.93, fat: 0.02, carbohydrate: 15.56, sugar: 14.1, sodium: 3833, density: 1.22 } # Sauce, teriyaki, ready-to-serve
  ponzu: { usda: '06112', kcal: 89, protein: 5.93, fat: 0.02, carbohydrate: 15.56, sugar: 14.1, sodium: 3833, density: 1.22 } # Sauce, teriyaki, ready-to-serve
  teriyaki sauce: { usda: '06112', kcal: 89, protein: 5.93, fat: 0.02, carbohydrate: 15.56, sugar: 14.1, sodium: 3833, density: 1.22 } # Sauce, teriyaki, ready-to-serve
  hoisin sauce: { usda: '06175', kcal: 220, protein: 3.31, fat: 3.39, carbohydrate: 44.08, sugar: 27.26, sodium: 1615, density: 1.08 } # Sauce, hoisin, ready-to-serve
  oyster sauce: { usda: '06176', kcal: 51, protein: 1.35, fat: 0.25, carbohydrate: 10.92, sugar: 0, sodium: 2733, density: 1.22 } # Sauce, oyster, ready-to-serve
  fish sauce: { usda: '06179', kcal: 35, protein: 5.06, fat: 0.01, carbohydrate: 3.64, sugar: 3.64, sodium: 7851, density: 1.22 } # Sauce, fish, ready-to-serve
  anchovy paste: { usda: '15002', kcal: 210, protein: 28.89, fat: 9.71, carbohydrate: 0, sugar: 0, sodium: 3668 } # Fish, anchovy, european, canned in oil, drained solids
  black bean sauce: { usda: '16112', kcal: 199, protein: 11.69, fat: 6.01, carbohydrate: 26.47, sugar: 6.2, sodium: 3728, density: 1.16 } # Miso
  stir-fry sauce: { usda: '06112', kcal: 89, protein: 5.93, fat: 0.02, carbohydrate: 15.56, sugar: 14.1, sodium: 3833, density: 1.22 } # Sauce, teriyaki, ready-to-serve
  bulgogi sauce: { usda: '06112', kcal: 89, protein: 5.93, fat: 0.02, carbohydrate: 15.56, sugar: 14.1, sodium: 3833, density: 1.22 } # Sauce, teriyaki, ready-to-serve
  char siu sauce: { usda: '06175', kcal: 220, protein: 3.31, fat: 3.39, carbohydrate: 44.08, sugar: 27.26, sodium: 1615, density: 1.08 } # Sauce, hoisin, ready-to-serve
  tonkatsu sauce: { usda: '27048', kcal: 95, protein: 1.25, fat: 0.23, carbohydrate: 22.04, sugar: 9.82, sodium: 1647 } # Sauce, steak, tomato based
  sweet and sour sauce: { usda: '27050', kcal: 150, protein: 0.27, fat: 0.02, carbohydrate: 38.22, sugar: 18.75, sodium: 371 } # Sauce, sweet and sour, ready-to-serve
  plum sauce: { usda: '06151', kcal: 184, protein: 0.89, fat: 1.04, carbohydrate: 42.81, sodium: 538, density: 1.29 } # Sauce, plum, ready-to-serve
  peanut sauce: { usda: '27059', kcal: 257, protein: 6.31, fat: 16.02, carbohydrate: 22.02, sugar: 17.07, sodium: 1338, density: 1.22 } # Sauce, peanut, made from peanut butter, water, soy sauce
  miso: { usda: '16112', kcal: 199, protein: 11.69, fat: 6.01, carbohydrate: 26.47, sugar: 6.2, sodium: 3728, density: 1.16 } # Miso
  fermented bean curd: { usda: '16132', kcal: 116, protein: 8.15, fat: 8, carbohydrate: 5.15, sodium: 2873 } # Tofu, salted and fermented (fuyu)
  curry paste: { usda: '06142', kcal: 237, protein: 12.8, fat: 18.2, carbohydrate: 5.46, sodium: 1145, density: 0.87 } # Sauce, sofrito, prepared from recipe
  sofrito: { usda: '06142', kcal: 237, protein: 12.8, fat: 18.2, carbohydrate: 5.46, sodium: 1145, density: 0.87 } # Sauce, sofrito, prepared from recipe
  enchilada sauce: { usda: '11649', kcal: 33, protein: 1.44, fat: 0.27, carbohydrate: 7.24, sodium: 472, density: 1.03 } # Tomato products, canned, sauce, spanish style
  salsa: { usda: '06164', kcal: 29, protein: 1.54, fat: 0.17, carbohydrate: 6.72, sugar: 3.94, sodium: 705, density: 1.1 } # Sauce, salsa, ready-to-serve
  salsa verde: { usda: '27047', kcal: 38, protein: 1.13, fat: 0.89, carbohydrate: 6.36, sugar: 3.5, sodium: 600 } # Sauce, salsa, verde, ready-to-serve
  salsa criolla: { usda: '06164', kcal: 29, protein: 1.54, fat: 0.17, carbohydrate: 6.72, sugar: 3.94, sodium: 705, density: 1.1 } # Sauce, salsa, ready-to-serve
  guacamole: { usda: '09037', kcal: 160, protein: 2, fat: 14.66, carbohydrate: 8.53, sugar: 0.66, sodium: 7, density: 0.63 } # Avocados, raw, all commercial varieties
  hummus: { usda: '16158', kcal: 166, protein: 7.9, fat: 9.6, carbohydrate: 14.29, sodium: 379, density: 1.04 } # Hummus, commercial
  baba ghanoush: { usda: '16137', kcal: 177, protein: 4.86, fat: 8.59, carbohydrate: 20.12, sugar: 0.27, sodium: 242, density: 1.04 } # Hummus, home prepared
  tzatziki: { usda: '01116', kcal: 61, protein: 3.47, fat: 3.25, carbohydrate: 4.66, sugar: 4.66, sodium: 46, density: 1.04 } # Yogurt, plain, whole milk, 8 grams protein per 8 ounce
  raita: { usda: '01116', kcal: 61, protein: 3.47, fat: 3.25, carbohydrate: 4.66, sugar: 4.66, sodium: 46, density: 1.04 } # Yogurt, plain, whole milk, 8 grams protein per 8 ounce
  tahini sauce: { usda: '16158', kcal: 166, protein: 7.9, fat: 9.6, carbohydrate: 14.29, sodium: 379, density: 1.04 } # Hummus, commercial
  dip: { usda: '01056', kcal: 193, protein: 2.07, fat: 19.73, carbohydrate: 2.88, sugar: 2.88, sodium: 47, density: 0.97 } # Cream, sour, cultured
  bean dip: { usda: '16103', kcal: 91, protein: 5.41, fat: 1.17, carbohydrate: 15.26, sugar: 0.46, sodium: 449, density: 1.01 } # Refried beans, canned, traditional style (includes USDA commodity)
  pesto: { usda: '04135', kcal: 449, protein: 0, fat: 50.1, carbohydrate: 2.5, sugar: 2.5, sodium: 1, density: 1.06 } # Salad dressing, home recipe, vinegar and oil
  chimichurri: { usda: '04135', kcal: 449, protein: 0, fat: 50.1, carbohydrate: 2.5, sugar: 2.5, sodium: 1, density: 1.06 } # Salad dressing, home recipe, vinegar and oil
  chermoula: { usda: '04135', kcal: 449, protein: 0, fat: 50.1, carbohydrate: 2.5, sugar: 2.5, sodium: 1, density: 1.06 } # Salad dressing, home recipe, vinegar and oil
  tapenade: { usda: '09195', kcal: 145, protein: 1.03, fat: 15.32, carbohydrate: 3.84, sugar: 0.54, sodium: 1556 } # Olives, pickled, canned or bottled, green
  tomato sauce: { usda: '11549', kcal: 24, protein: 1.32, fat: 0.18, carbohydrate: 5.38, sugar: 4.25, sodium: 524, density: 1.04 } # Tomato products, canned, sauce
  pasta sauce: { usda: '06931', kcal: 49, protein: 1.41, fat: 1.48, carbohydrate: 7.53, sugar: 5.5, sodium: 419 } # Sauce, pasta, spaghetti/marinara, ready-to-serve
  pizza sauce: { usda: '06152', kcal: 54, protein: 2.18, fat: 1.15, carbohydrate: 8.67, sugar: 1.75, sodium: 185, density: 1.07 } # Sauce, pizza, canned, ready-to-serve
  sloppy joe sauce: { usda: '11549', kcal: 24, protein: 1.32, fat: 0.18, carbohydrate: 5.38, sugar: 4.25, sodium: 524, density: 1.04 } # Tomato products, canned, sauce
  white sauce: { usda: '06166', kcal: 147, protein: 3.84, fat: 10.63, carbohydrate: 9.17, sugar: 4.38, sodium: 354, density: 1.06 } # Sauce, homemade, white, medium
  alfredo sauce: { usda: '01164', kcal: 197, protein: 10.33, fat: 14.92, carbohydrate: 5.48, sugar: 0.19, sodium: 493, density: 1.03 } # Cheese sauce, prepared from recipe
  hollandaise: { usda: '04025', kcal: 680, protein: 0.96, fat: 74.85, carbohydrate: 0.57, sugar: 0.57, sodium: 635, density: 0.93 } # Salad dressing, mayonnaise, regular
  gravy: { usda: '06116', kcal: 53, protein: 3.75, fat: 2.36, carbohydrate: 4.81, sugar: 0.21, sodium: 560, density: 0.98 } # Gravy, beef, canned, ready-to-serve
  chicken gravy: { usda: '06119', kcal: 79, protein: 1.93, fat: 5.71, carbohydrate: 5.42, sugar: 0.78, sodium: 424, density: 1.01 } # Gravy, chicken, canned, ready-to-serve
  mushroom gravy: { usda: '06121', kcal: 50, protein: 1.26, fat: 2.71, carbohydrate: 5.47, sodium: 570, density: 1.01 } # Gravy, mushroom, canned
  au jus: { usda: '06114', kcal: 16, protein: 1.2, fat: 0.2, carbohydrate: 2.5, sodium: 478, density: 1 } # Gravy, au jus, canned
  demi-glace: { usda: '06116', kcal: 53, protein: 3.75, fat: 2.36, carbohydrate: 4.81, sugar: 0.21, sodium: 560, density: 0.98 } # Gravy, beef, canned, ready-to-serve
  salad dressing: { usda: '04114', kcal: 240, protein: 0.41, fat: 21.12, carbohydrate: 12.12, sugar: 10.77, sodium: 993, density: 0.99 } # Salad dressing, italian dressing, commercial, regular
  ranch dressing: { usda: '04639', kcal: 421, protein: 1.32, fat: 44.54, carbohydrate: 5.74, sugar: 4.69, sodium: 901 } # Salad dressing, ranch dressing, commercial, regular
  blue cheese dressing: { usda: '04539', kcal: 484, protein: 1.37, fat: 51.1, carbohydrate: 4.77, sugar: 3.48, sodium: 642, density: 1.04 } # Salad dressing, blue or roquefort cheese dressing, commercial, regular
  caesar dressing: { usda: '43015', kcal: 542, protein: 2.17, fat: 57.85, carbohydrate: 3.3, sugar: 2.81, sodium: 1209, density: 0.99 } # Salad dressing, caesar dressing, regular
  thousand island dressing: { usda: '04017', kcal: 379, protein: 1.09, fat: 35.06, carbohydrate: 14.64, sugar: 15.18, sodium: 962, density: 1.06 } # Salad dressing, thousand island, commercial, regular
  russian dressing: { usda: '04015', kcal: 355, protein: 0.69, fat: 26.18, carbohydrate: 31.9, sugar: 17.68, sodium: 1133, density: 1.04 } # Salad dressing, russian dressing
  french dressing: { usda: '04120', kcal: 457, protein: 0.77, fat: 44.81, carbohydrate: 15.58, sugar: 15.95, sodium: 836, density: 1.06 } # Salad dressing, french dressing, commercial, regular
  honey mustard dressing: { usda: '04703', kcal: 464, protein: 0.87, fat: 40.83, carbohydrate: 23.33, sugar: 15.84, sodium: 512, density: 1.01 } # Salad dressing, honey mustard, regular
  green goddess dressing: { usda: '43017', kcal: 427, protein: 1.9, fat: 43.33, carbohydrate: 7.36, sugar: 6.67, sodium: 867, density: 1.04 } # Salad dressing, green goddess, regular
  coleslaw dressing: { usda: '43016', kcal: 390, protein: 0.9, fat: 33.4, carbohydrate: 23.8, sugar: 20.11, sodium: 710, density: 1.06 } # Salad dressing, coleslaw
  poppy seed dressing: { usda: '04704', kcal: 399, protein: 0.92, fat: 33.33, carbohydrate: 23.73, sugar: 23.39, sodium: 933, density: 1.12 } # Salad dressing, poppyseed, creamy
  sesame dressing: { usda: '04016', kcal: 443, protein: 3.1, fat: 45.2, carbohydrate: 8.6, sugar: 8.32, sodium: 1000, density: 1.04 } # Salad dressing, sesame seed dressing, regular
  vinegar: { usda: '02053', kcal: 18, protein: 0, fat: 0, carbohydrate: 0.04, sugar: 0.04, sodium: 2, density: 1.01 } # Vinegar, distilled
  apple cider vinegar: { usda: '02048', kcal: 21, protein: 0, fat: 0, carbohydrate: 0.93, sugar: 0.4, sodium: 5, density: 1.01 } # Vinegar, cider
  wine vinegar: { usda: '02068', kcal: 19, protein: 0.04, fat: 0, carbohydrate: 0.27, sugar: 0, sodium: 8, density: 1.01 } # Vinegar, red wine
  balsamic vinegar: { usda: '02069', kcal: 88, protein: 0.49, fat: 0, carbohydrate: 17.03, sugar: 14.95, sodium: 23, density: 1.08 } # Vinegar, balsamic
  yeast extract: { usda: '43406', kcal: 185, protein: 23.88, fat: 0.9, carbohydrate: 20.42, sugar: 1.6, sodium: 2962, density: 1.22 } # Yeast extract spread
  seafood: { usda: '15015', kcal: 82, protein: 17.81, fat: 0.67, carbohydrate: 0, sugar: 0, sodium: 54 } # Fish, cod, Atlantic, raw
  halibut: { usda: '15036', kcal: 91, protein: 18.56, fat: 1.33, carbohydrate: 0, sugar: 0, sodium: 68 } # Fish, halibut, Atlantic and Pacific, raw
  flounder: { usda: '15028', kcal: 70, protein: 12.41, fat: 1.93, carbohydrate: 0, sugar: 0, sodium: 296 } # Fish, flatfish (flounder and sole species), raw
  sole: { usda: '15028', kcal: 70, protein: 12.41, fat: 1.93, carbohydrate: 0, sugar: 0, sodium: 296 } # Fish, flatfish (flounder and sole species), raw
  tilapia: { usda: '15261', kcal: 96, protein: 20.08, fat: 1.7, carbohydrate: 0, sugar: 0, sodium: 52 } # Fish, tilapia, raw
  catfish: { usda: '15234', kcal: 119, protein: 15.23, fat: 5.94, carbohydrate: 0, sugar: 0, sodium: 98 } # Fish, catfish, channel, farmed, raw
  red snapper: { usda: '15101', kcal: 100, protein: 20.51, fat: 1.34, carbohydrate: 0, sugar: 0, sodium: 64 } # Fish, snapper, mixed species, raw
  sea bass: { usda: '15091', kcal: 97, protein: 18.43, fat: 2, carbohydrate: 0, sugar: 0, sodium: 68 } # Fish, sea bass, mixed species, raw
  haddock: { usda: '15033', kcal: 74, protein: 16.32, fat: 0.45, carbohydrate: 0, sugar: 0, sodium: 213 } # Fish, haddock, raw
  mahi mahi: { usda: '15023', kcal: 85, protein: 18.5, fat: 0.7, carbohydrate: 0, sodium: 88 } # Fish, dolphinfish, raw
  black cod: { usda: '15074', kcal: 195, protein: 13.41, fat: 15.3, carbohydrate: 0, sodium: 56 } # Fish, sablefish, raw
  salt cod: { usda: '15018', kcal: 290, protein: 62.82, fat: 2.37, carbohydrate: 0, sugar: 0, sodium: 7027 } # Fish, cod, Atlantic, dried and salted
  salmon: { usda: '15236', kcal: 208, protein: 20.42, fat: 13.42, carbohydrate: 0, sodium: 59 } # Fish, salmon, Atlantic, farmed, raw
  smoked salmon: { usda: '15077', kcal: 117, protein: 18.28, fat: 4.32, carbohydrate: 0, sugar: 0, sodium: 672, density: 0.57 } # Fish, salmon, chinook, smoked
  gravlax: { usda: '15077', kcal: 117, protein: 18.28, fat: 4.32, carbohydrate: 0, sugar: 0, sodium: 672, density: 0.57 } # Fish, salmon, chinook, smoked
  canned salmon: { usda: '15260', kcal: 138, protein: 23.1, fat: 5.02, carbohydrate: 0, sugar: 0, sodium: 381 } # Fish, salmon, pink, canned, drained solids
  arctic char: { usda: '15240', kcal: 141, protein: 19.94, fat: 6.18, carbohydrate: 0, sugar: 0, sodium: 51 } # Fish, trout, rainbow, farmed, raw
  trout: { usda: '15240', kcal: 141, protein: 19.94, fat: 6.18, carbohydrate: 0, sugar: 0, sodium: 51 } # Fish, trout, rainbow, farmed, raw
  smoked trout: { usda: '15077', kcal: 117, protein: 18.28, fat: 4.32, carbohydrate: 0, sugar: 0, sodium: 672, density: 0.57 } # Fish, salmon, chinook, smoked
  tuna: { usda: '15121', kcal: 86, protein: 19.44, fat: 0.96, carbohydrate: 0, sugar: 0, sodium: 247, density: 0.65 } # Fish, tuna, light, canned in water, drained solids
  tuna steak: { usda: '15127', kcal: 109, protein: 24.4, fat: 0.49, carbohydrate: 0, sugar: 0, sodium: 45 } # Fish, tuna, fresh, yellowfin, raw
  swordfish: { usda: '15110', kcal: 144, protein: 19.66, fat: 6.65, carbohydrate: 0, sugar: 0, sodium: 81 } # Fish, swordfish, raw
  yellowtail: { usda: '15135', kcal: 146, protein: 23.14, fat: 5.24, carbohydrate: 0, sodium: 39 } # Fish, yellowtail, mixed species, raw
  mackerel: { usda: '15046', kcal: 205, protein: 18.6, fat: 13.89, carbohydrate: 0, sugar: 0, sodium: 90 } # Fish, mackerel, Atlantic, raw
  herring: { usda: '15039', kcal: 158, protein: 17.96, fat: 9.04, carbohydrate: 0, sugar: 0, sodium: 90 } # Fish, herring, Atlantic, raw
  pickled herring: { usda: '15041', kcal: 262, protein: 14.19, fat: 18, carbohydrate: 9.64, sugar: 7.71, sodium: 870, density: 0.59 } # Fish, herring, Atlantic, pickled
  kipper: { usda: '15042', kcal: 217, protein: 24.58, fat: 12.37, carbohydrate: 0, sugar: 0, sodium: 918 } # Fish, herring, Atlantic, kippered
  sardine: { usda: '15088', kcal: 208, protein: 24.62, fat: 11.45, carbohydrate: 0, sugar: 0, sodium: 307, density: 0.63 } # Fish, sardine, Atlantic, canned in oil, drained solids with bone
  anchovy: { usda: '15002', kcal: 210, protein: 28.89, fat: 9.71, carbohydrate: 0, sugar: 0, sodium: 3668 } # Fish, anchovy, european, canned in oil, drained solids
  eel: { usda: '15025', kcal: 184, protein: 18.44, fat: 11.66, carbohydrate: 0, sugar: 0, sodium: 51 } # Fish, eel, mixed species, raw
  smoked whitefish: { usda: '15131', kcal: 108, protein: 23.4, fat: 0.93, carbohydrate: 0, sugar: 0, sodium: 1019, density: 0.57 } # Fish, whitefish, mixed species, smoked
  smoked haddock: { usda: '15035', kcal: 116, protein: 25.23, fat: 0.96, carbohydrate: 0, sugar: 0, sodium: 763 } # Fish, haddock, smoked
  fish stick: { usda: '15027', kcal: 277, protein: 11.01, fat: 16.23, carbohydrate: 21.66, sugar: 1.65, sodium: 402 } # Fish, fish sticks, frozen, prepared
  imitation crab: { usda: '15138', kcal: 95, protein: 7.62, fat: 0.46, carbohydrate: 15, sugar: 6.25, sodium: 529 } # Crustaceans, crab, alaska king, imitation, made from surimi
  fish bone: { usda: '15015', kcal: 82, protein: 17.81, fat: 0.67, carbohydrate: 0, sugar: 0, sodium: 54, loss: 1 } # Fish, cod, Atlantic, raw
  fish roe: { usda: '15012', kcal: 264, protein: 24.6, fat: 17.9, carbohydrate: 4, sugar: 0, sodium: 1500, density: 1.08 } # Fish, caviar, black and red, granular
  shellfish: { usda: '15149', kcal: 71, protein: 13.61, fat: 1.01, carbohydrate: 0.91, sugar: 0, sodium: 566 } # Crustaceans, shrimp, mixed species, raw
  shrimp shell: { usda: '15149', kcal: 71, protein: 13.61, fat: 1.01, carbohydrate: 0.91, sugar: 0, sodium: 566, loss: 1 } # Crustaceans, shrimp, mixed species, raw
  crab: { usda: '15139', kcal: 87, protein: 18.06, fat: 1.08, carbohydrate: 0.04, sodium: 293 } # Crustaceans, crab, blue, raw
  crab cake: { usda: '15142', kcal: 155, protein: 20.21, fat: 7.52, carbohydrate: 0.48, sodium: 330 } # Crustaceans, crab, blue, crab cakes, home recipe
  lobster: { usda: '15147', kcal: 77, protein: 16.52, fat: 0.75, carbohydrate: 0, sugar: 0, sodium: 423 } # Crustaceans, lobster, northern, raw
  crawfish: { usda: '15145', kcal: 77, protein: 15.97, fat: 0.95, carbohydrate: 0, sugar: 0, sodium: 58 } # Crustaceans, crayfish, mixed species, wild, raw
  clam: { usda: '15157', kcal: 86, protein: 14.67, fat: 0.96, carbohydrate: 3.57, sugar: 0, sodium: 601, density: 0.96 } # Mollusks, clam, mixed species, raw
  mussel: { usda: '15164', kcal: 86, protein: 11.9, fat: 2.24, carbohydrate: 3.69, sugar: 0, sodium: 286, density: 0.63, loss: 0.6 } # Mollusks, mussel, blue, raw
  oyster: { usda: '15167', kcal: 51, protein: 5.71, fat: 1.71, carbohydrate: 2.72, sugar: 0.62, sodium: 85, density: 1.05 } # Mollusks, oyster, eastern, wild, raw
  scallop: { usda: '15172', kcal: 69, protein: 12.06, fat: 0.49, carbohydrate: 3.18, sugar: 0, sodium: 392 } # Mollusks, scallop, mixed species, raw
  squid: { usda: '15175', kcal: 92, protein: 15.58, fat: 1.38, carbohydrate: 3.08, sugar: 0, sodium: 44 } # Mollusks, squid, mixed species, raw
  octopus: { usda: '15166', kcal: 82, protein: 14.91, fat: 1.04, carbohydrate: 2.2, sugar: 0, sodium: 230 } # Mollusks, octopus, common, raw
  sugar: { usda: '19335', kcal: 387, protein: 0, fat: 0, carbohydrate: 99.98, sugar: 99.8, sodium: 1, density: 0.85 } # Sugars, granulated
  powdered sugar: { usda: '19336', kcal: 389, protein: 0, fat: 0, carbohydrate: 99.77, sugar: 97.81, sodium: 2, density: 0.51 } # Sugars, powdered
  brown sugar: { usda: '19334', kcal: 380, protein: 0.12, fat: 0, carbohydrate: 98.09, sugar: 97.02, sodium: 28, density: 0.93 } # Sugars, brown
  raw sugar: { usda: '19908', kcal: 399, protein: 0, fat: 0, carbohydrate: 99.8, sugar: 99.19, sodium: 3, density: 0.85 } # Sugar, turbinado
  maple sugar: { usda: '19340', kcal: 354, protein: 0.1, fat: 0.2, carbohydrate: 90.9, sugar: 84.87, sodium: 11, density: 0.61 } # Sugars, maple
  honey: { usda: '19296', kcal: 304, protein: 0.3, fat: 0, carbohydrate: 82.4, sugar: 82.12, sodium: 4, density: 1.43 } # Honey
  molasses: { usda: '19304', kcal: 290, protein: 0, fat: 0.1, carbohydrate: 74.73, sugar: 74.72, sodium: 37, density: 1.42 } # Molasses
  sugar substitute: { usda: '19918', kcal: 0, protein: 0, fat: 0, carbohydrate: 100, sugar: 0, sodium: 0 } # Sweetener, herbal extract powder from Stevia leaf
  chocolate: { usda: '19080', kcal: 480, protein: 4.2, fat: 30, carbohydrate: 63.9, sugar: 54.5, sodium: 11, density: 0.77 } # Candies, semisweet chocolate
  dark chocolate: { usda: '19903', kcal: 579, protein: 6.12, fat: 38.31, carbohydrate: 52.42, sugar: 36.71, sodium: 10 } # Chocolate, dark, 60-69% cacao solids
  sweet chocolate: { usda: '19081', kcal: 507, protein: 3.9, fat: 34.2, carbohydrate: 60.4, sugar: 51.48, sodium: 16 } # Candies, sweet chocolate
  unsweetened chocolate: { usda: '19078', kcal: 501, protein: 12.9, fat: 52.31, carbohydrate: 29.84, sugar: 0.91, sodium: 24, density: 0.56 } # Baking chocolate, unsweetened, squares
  milk chocolate: { usda: '19120', kcal: 535, protein: 7.65, fat: 29.66, carbohydrate: 59.4, sugar: 51.5, sodium: 79, density: 0.71 } # Candies, milk chocolate
  milk chocolate chip: { usda: '19120', kcal: 535, protein: 7.65, fat: 29.66, carbohydrate: 59.4, sugar: 51.5, sodium: 79, density: 0.71 } # Candies, milk chocolate
  white chocolate: { usda: '19087', kcal: 539, protein: 5.87, fat: 32.09, carbohydrate: 59.24, sugar: 59, sodium: 90, density: 0.72 } # Candies, white chocolate
  mexican chocolate: { usda: '19124', kcal: 426, protein: 3.64, fat: 15.59, carbohydrate: 77.41, sugar: 69.4, sodium: 3 } # Baking chocolate, mexican, squares
  cocoa powder: { usda: '19165', kcal: 228, protein: 19.6, fat: 13.7, carbohydrate: 57.9, sugar: 1.75, sodium: 21, density: 0.36 } # Cocoa, dry powder, unsweetened
  cacao nib: { usda: '19078', kcal: 501, protein: 12.9, fat: 52.31, carbohydrate: 29.84, sugar: 0.91, sodium: 24, density: 0.56 } # Baking chocolate, unsweetened, squares
  carob: { usda: '16055', kcal: 222, protein: 4.62, fat: 0.65, carbohydrate: 88.88, sugar: 49.08, sodium: 35, density: 0.44 } # Carob flour
  baking chip: { usda: '19085', kcal: 539, protein: 2.2, fat: 29.05, carbohydrate: 67.1, sugar: 67.1, sodium: 89, density: 0.72 } # Candies, confectioner's coating, butterscotch
  peanut butter chip: { usda: '19086', kcal: 529, protein: 18.3, fat: 29.8, carbohydrate: 46.88, sugar: 38.3, sodium: 250, density: 0.71 } # Candies, confectioner's coating, peanut butter
  candy: { usda: '19107', kcal: 394, protein: 0, fat: 0.2, carbohydrate: 98, sugar: 62.9, sodium: 38 } # Candies, hard
  marshmallow: { usda: '19116', kcal: 318, protein: 1.8, fat: 0.2, carbohydrate: 81.3, sugar: 57.56, sodium: 80, density: 0.21 } # Candies, marshmallows
  caramel candy: { usda: '19074', kcal: 382, protein: 4.6, fat: 8.1, carbohydrate: 77, sugar: 65.5, sodium: 245 } # Candies, caramels
  toffee: { usda: '19383', kcal: 560, protein: 1.07, fat: 32.75, carbohydrate: 64.72, sugar: 63.47, sodium: 135 } # Candies, toffee, prepared-from-recipe
  fudge: { usda: '19100', kcal: 411, protein: 2.39, fat: 10.41, carbohydrate: 76.44, sugar: 73.12, sodium: 45 } # Candies, fudge, chocolate, prepared-from-recipe
  praline: { usda: '19216', kcal: 485, protein: 3.3, fat: 25.9, carbohydrate: 59.59, sugar: 55.79, sodium: 48 } # Candies, praline, prepared-from-recipe
  peanut brittle: { usda: '19148', kcal: 486, protein: 7.57, fat: 18.98, carbohydrate: 71.24, sugar: 51.33, sodium: 445 } # Candies, peanut brittle, prepared-from-recipe
  nougat: { usda: '43046', kcal: 398, protein: 3.33, fat: 1.67, carbohydrate: 92.39, sugar: 83.33, sodium: 33 } # Candies, nougat, with almonds
  halva: { usda: '19117', kcal: 469, protein: 12.49, fat: 21.52, carbohydrate: 60.49, sodium: 195 } # Candies, halavah, plain
  chocolate candy: { usda: '19120', kcal: 535, protein: 7.65, fat: 29.66, carbohydrate: 59.4, sugar: 51.5, sodium: 79, density: 0.71 } # Candies, milk chocolate
  gummy candy: { usda: '19106', kcal: 396, protein: 0, fat: 0, carbohydrate: 98.9, sugar: 58.97, sodium: 44, density: 0.77 } # Candies, gumdrops, starch jelly pieces
  gumdrop: { usda: '19106', kcal: 396, protein: 0, fat: 0, carbohydrate: 98.9, sugar: 58.97, sodium: 44, density: 0.77 } # Candies, gumdrops, starch jelly pieces
  jelly bean: { usda: '19108', kcal: 375, protein: 0, fat: 0.05, carbohydrate: 93.55, sugar: 70, sodium: 50 } # Candies, jellybeans
  marshmallow creme: { usda: '19365', kcal: 322, protein: 0.8, fat: 0.3, carbohydrate: 79, sugar: 46.8, sodium: 80 } # Toppings, marshmallow cream
  almond paste: { usda: '12071', kcal: 458, protein: 9, fat: 27.74, carbohydrate: 47.81, sugar: 36.25, sodium: 9, density: 0.96 } # Nuts, almond paste
  pistachio paste: { usda: '12151', kcal: 562, protein: 20.27, fat: 45.39, carbohydrate: 27.51, sugar: 7.66, sodium: 1, density: 0.52 } # Nuts, pistachio nuts, raw
  frosting: { usda: '19230', kcal: 418, protein: 0, fat: 16.23, carbohydrate: 67.89, sugar: 63.1, sodium: 184, density: 1.12 } # Frostings, vanilla, creamy, ready-to-eat
  chocolate frosting: { usda: '19226', kcal: 397, protein: 1.1, fat: 17.6, carbohydrate: 63.2, sugar: 57.7, sodium: 183, density: 1.39 } # Frostings, chocolate, creamy, ready-to-eat
  cream cheese frosting: { usda: '19228', kcal: 415, protein: 0.1, fat: 17.3, carbohydrate: 67.32, sugar: 63.54, sodium: 191, density: 1.12 } # Frostings, cream cheese-flavor, ready-to-eat
  coconut pecan frosting: { usda: '19227', kcal: 433, protein: 1.5, fat: 24, carbohydrate: 52.7, sugar: 40, sodium: 160, density: 1.18 } # Frostings, coconut-nut, ready-to-eat
  fondant: { usda: '19099', kcal: 373, protein: 0, fat: 0.02, carbohydrate: 93.18, sugar: 88.9, sodium: 11 } # Candies, fondant, prepared-from-recipe
  ganache: { usda: '19138', kcal: 510, protein: 6.21, fat: 33.76, carbohydrate: 44.88, sugar: 38.31, sodium: 68 } # Candies, truffles, prepared-from-recipe
  whipped topping: { usda: '01073', kcal: 318, protein: 1.25, fat: 25.31, carbohydrate: 23.05, sugar: 23.05, sodium: 25, density: 0.32 } # Dessert topping, semi solid, frozen
  cookie: { usda: '18204', kcal: 478, protein: 5.1, fat: 21.1, carbohydrate: 67.9, sugar: 37.7, sodium: 298 } # Cookies, sugar, commercially prepared, regular (includes vanilla)
  chocolate chip cookie: { usda: '18159', kcal: 490, protein: 5.07, fat: 24.28, carbohydrate: 65.76, sugar: 33.08, sodium: 307 } # Cookies, chocolate chip, commercially prepared, regular, higher fat, enriched
  chocolate sandwich cookie: { usda: '18166', kcal: 463, protein: 5.21, fat: 19.13, carbohydrate: 71, sugar: 40.67, sodium: 388 } # Cookies, chocolate sandwich, with creme filling, regular
  chocolate wafer: { usda: '18157', kcal: 433, protein: 6.6, fat: 14.2, carbohydrate: 72.7, sugar: 37.43, sodium: 580, density: 0.47 } # Cookies, chocolate wafers
  vanilla wafer: { usda: '18212', kcal: 441, protein: 5, fat: 15.2, carbohydrate: 73.6, sugar: 37.5, sodium: 388, density: 0.34 } # Cookies, vanilla wafers, lower fat
  shortbread: { usda: '18192', kcal: 502, protein: 6.1, fat: 24.1, carbohydrate: 64.5, sugar: 15.06, sodium: 524 } # Cookies, shortbread, commercially prepared, plain
  gingersnap: { usda: '18172', kcal: 416, protein: 5.6, fat: 9.8, carbohydrate: 76.9, sugar: 19.92, sodium: 501 } # Cookies, gingersnaps
  oatmeal cookie: { usda: '18178', kcal: 450, protein: 6.2, fat: 18.1, carbohydrate: 68.7, sugar: 24.66, sodium: 383 } # Cookies, oatmeal, commercially prepared, regular
  ladyfinger: { usda: '18423', kcal: 365, protein: 10.6, fat: 9.1, carbohydrate: 59.7, sodium: 147 } # Cookies, ladyfingers, without lemon juice and rind
  macaroon: { usda: '18169', kcal: 404, protein: 3.6, fat: 12.7, carbohydrate: 72.2, sugar: 70.65, sodium: 247 } # Cookies, coconut macaroons, prepared from recipe
  ice cream cone: { usda: '18271', kcal: 417, protein: 8.1, fat: 6.9, carbohydrate: 79, sugar: 6, sodium: 256 } # Ice cream cones, cake or wafer-type
  meringue: { usda: '19384', kcal: 364, protein: 1.32, fat: 0.06, carbohydrate: 89.05, sugar: 78.96, sodium: 34 } # Candies, divinity, prepared-from-recipe
  cake: { usda: '18146', kcal: 361, protein: 5.3, fat: 14.6, carbohydrate: 53, sodium: 343 } # Cake, yellow, prepared from recipe without frosting
  pound cake: { usda: '18120', kcal: 353, protein: 5, fat: 13.96, carbohydrate: 53.64, sugar: 33.36, sodium: 377 } # Cake, pound, commercially prepared, butter (includes fresh and frozen)
  sponge cake: { usda: '18133', kcal: 290, protein: 5.4, fat: 2.7, carbohydrate: 61, sugar: 36.66, sodium: 623 } # Cake, sponge, commercially prepared
  angel food cake: { usda: '18086', kcal: 258, protein: 5.9, fat: 0.8, carbohydrate: 57.8, sodium: 749 } # Cake, angelfood, commercially prepared
  chocolate cake: { usda: '18101', kcal: 371, protein: 5.3, fat: 15.1, carbohydrate: 53.4, sodium: 315 } # Cake, chocolate, prepared from recipe without frosting
  brownie: { usda: '18151', kcal: 405, protein: 4.8, fat: 16.3, carbohydrate: 63.9, sugar: 36.61, sodium: 286 } # Cookies, brownies, commercially prepared
  fruitcake: { usda: '18110', kcal: 324, protein: 2.9, fat: 9.1, carbohydrate: 61.6, sugar: 27.42, sodium: 101 } # Cake, fruitcake, commercially prepared
  cheesecake: { usda: '18147', kcal: 321, protein: 5.5, fat: 22.5, carbohydrate: 25.5, sugar: 21.8, sodium: 438 } # Cheesecake commercially prepared
  pudding: { usda: '19201', kcal: 130, protein: 1.45, fat: 3.78, carbohydrate: 22.6, sugar: 16.97, sodium: 142 } # Puddings, vanilla, ready-to-eat
  chocolate pudding: { usda: '19183', kcal: 142, protein: 2.09, fat: 4.6, carbohydrate: 23.01, sugar: 17.17, sodium: 152 } # Puddings, chocolate, ready-to-eat
  rice pudding: { usda: '19193', kcal: 108, protein: 3.23, fat: 2.15, carbohydrate: 18.39, sugar: 11.59, sodium: 97, density: 0.73 } # Puddings, rice, ready-to-eat
  maple syrup: { usda: '19353', kcal: 260, protein: 0.04, fat: 0.06, carbohydrate: 67.04, sugar: 67.9, sodium: 12, density: 1.33 } # Syrups, maple
  pancake syrup: { usda: '19129', kcal: 234, protein: 0, fat: 0, carbohydrate: 61.47, sugar: 21.47, sodium: 82, density: 1.33 } # Syrups, table blends, pancake
  agave syrup: { usda: '19912', kcal: 310, protein: 0.09, fat: 0.45, carbohydrate: 76.37, sugar: 68.03, sodium: 4, density: 0.93 } # Sweetener, syrup, agave
  corn syrup: { usda: '19350', kcal: 283, protein: 0, fat: 0.2, carbohydrate: 76.79, sugar: 76.77, sodium: 62, density: 1.44 } # Syrups, corn, light
  chocolate syrup: { usda: '14181', kcal: 279, protein: 2.1, fat: 1.13, carbohydrate: 65.1, sugar: 49.65, sodium: 72, density: 1.27 } # Chocolate syrup
  hot buttered rum batter: { usda: '19383', kcal: 560, protein: 1.07, fat: 32.75, carbohydrate: 64.72, sugar: 63.47, sodium: 135 } # Candies, toffee, prepared-from-recipe
  tom and jerry batter: { usda: '19384', kcal: 364, protein: 1.32, fat: 0.06, carbohydrate: 89.05, sugar: 78.96, sodium: 34 } # Candies, divinity, prepared-from-recipe
  gardenia mix: { usda: '19383', kcal: 560, protein: 1.07, fat: 32.75, carbohydrate: 64.72, sugar: 63.47, sodium: 135 } # Candies, toffee, prepared-from-recipe
  vegetable: { usda: '11583', kcal: 72, protein: 3.33, fat: 0.52, carbohydrate: 13.47, sodium: 47 } # Vegetables, mixed, frozen, unprepared
  onion: { usda: '11282', kcal: 40, protein: 1.1, fat: 0.1, carbohydrate: 9.34, sugar: 4.24, sodium: 4, density: 0.68 } # Onions, raw
  sweet onion: { usda: '11294', kcal: 32, protein: 0.8, fat: 0.08, carbohydrate: 7.55, sugar: 5.02, sodium: 8 } # Onions, sweet, raw
  green onion: { usda: '11291', kcal: 32, protein: 1.83, fat: 0.19, carbohydrate: 7.34, sugar: 2.33, sodium: 16, density: 0.42 } # Onions, spring or scallions (includes tops and bulb), raw
  shallot: { usda: '11677', kcal: 72, protein: 2.5, fat: 0.1, carbohydrate: 16.8, sugar: 7.87, sodium: 12, density: 0.68 } # Shallots, raw
  caramelized onion: { usda: '11286', kcal: 132, protein: 0.95, fat: 10.8, carbohydrate: 7.86, sodium: 12, density: 0.37 } # Onions, yellow, sauteed
  leek: { usda: '11246', kcal: 61, protein: 1.5, fat: 0.3, carbohydrate: 14.15, sugar: 3.9, sodium: 20, density: 0.38 } # Leeks, (bulb and lower leaf-portion), raw
  ramp: { usda: '11291', kcal: 32, protein: 1.83, fat: 0.19, carbohydrate: 7.34, sugar: 2.33, sodium: 16, density: 0.42 } # Onions, spring or scallions (includes tops and bulb), raw
  garlic: { usda: '11215', kcal: 149, protein: 6.36, fat: 0.5, carbohydrate: 33.06, sugar: 1, sodium: 17, density: 0.57 } # Garlic, raw
  ginger-garlic paste: { usda: '11215', kcal: 149, protein: 6.36, fat: 0.5, carbohydrate: 33.06, sugar: 1, sodium: 17, density: 0.57 } # Garlic, raw
  leafy greens: { usda: '11253', kcal: 15, protein: 1.36, fat: 0.15, carbohydrate: 2.87, sugar: 0.78, sodium: 28, density: 0.15 } # Lettuce, green leaf, raw
  romaine: { usda: '11251', kcal: 17, protein: 1.23, fat: 0.3, carbohydrate: 3.29, sugar: 1.19, sodium: 8, density: 0.2 } # Lettuce, cos or romaine, raw
  iceberg lettuce: { usda: '11252', kcal: 14, protein: 0.9, fat: 0.14, carbohydrate: 2.97, sugar: 1.97, sodium: 10, density: 0.3 } # Lettuce, iceberg (includes crisphead types), raw
  butter lettuce: { usda: '11250', kcal: 13, protein: 1.35, fat: 0.22, carbohydrate: 2.23, sugar: 0.94, sodium: 5, density: 0.23 } # Lettuce, butterhead (includes boston and bibb types), raw
  arugula: { usda: '11959', kcal: 25, protein: 2.58, fat: 0.66, carbohydrate: 3.65, sugar: 2.05, sodium: 27, density: 0.08 } # Arugula, raw
  spinach: { usda: '11457', kcal: 23, protein: 2.86, fat: 0.39, carbohydrate: 3.63, sugar: 0.42, sodium: 79, density: 0.13 } # Spinach, raw
  watercress: { usda: '11591', kcal: 11, protein: 2.3, fat: 0.1, carbohydrate: 1.29, sugar: 0.2, sodium: 41, density: 0.14 } # Watercress, raw
  kale: { usda: '11233', kcal: 49, protein: 4.28, fat: 0.93, carbohydrate: 8.75, sugar: 2.26, sodium: 38, density: 0.28 } # Kale, raw
  swiss chard: { usda: '11147', kcal: 19, protein: 1.8, fat: 0.2, carbohydrate: 3.74, sugar: 1.1, sodium: 213, density: 0.15 } # Chard, swiss, raw
  collard greens: { usda: '11161', kcal: 32, protein: 3.02, fat: 0.61, carbohydrate: 5.42, sugar: 0.46, sodium: 17, density: 0.15 } # Collards, raw
  mustard greens: { usda: '11270', kcal: 27, protein: 2.86, fat: 0.42, carbohydrate: 4.67, sugar: 1.32, sodium: 20, density: 0.24 } # Mustard greens, raw
  chicory: { usda: '11213', kcal: 17, protein: 1.25, fat: 0.2, carbohydrate: 3.35, sugar: 0.25, sodium: 22, density: 0.21 } # Endive, raw
  radicchio: { usda: '11952', kcal: 23, protein: 1.43, fat: 0.25, carbohydrate: 4.48, sugar: 0.6, sodium: 22, density: 0.17 } # Radicchio, raw
  bok choy: { usda: '11116', kcal: 13, protein: 1.5, fat: 0.2, carbohydrate: 2.18, sugar: 1.18, sodium: 65, density: 0.3 } # Cabbage, chinese (pak-choi), raw
  grape leaf: { usda: '11975', kcal: 69, protein: 4.27, fat: 1.97, carbohydrate: 11.71, sodium: 2853 } # Grape leaves, canned
  sprout: { usda: '11043', kcal: 30, protein: 3.04, fat: 0.18, carbohydrate: 5.94, sugar: 4.13, sodium: 6, density: 0.44 } # Mung beans, mature seeds, sprouted, raw
  alfalfa sprout: { usda: '11001', kcal: 23, protein: 3.99, fat: 0.69, carbohydrate: 2.1, sugar: 0.18, sodium: 6, density: 0.14 } # Alfalfa seeds, sprouted, raw
  cabbage: { usda: '11109', kcal: 25, protein: 1.28, fat: 0.1, carbohydrate: 5.8, sugar: 3.2, sodium: 18, density: 0.38 } # Cabbage, raw
  red cabbage: { usda: '11112', kcal: 31, protein: 1.43, fat: 0.16, carbohydrate: 7.37, sugar: 3.83, sodium: 27, density: 0.38 } # Cabbage, red, raw
  napa cabbage: { usda: '11119', kcal: 16, protein: 1.2, fat: 0.2, carbohydrate: 3.23, sugar: 1.41, sodium: 9, density: 0.32 } # Cabbage, chinese (pe-tsai), raw
  brussels sprout: { usda: '11098', kcal: 43, protein: 3.38, fat: 0.3, carbohydrate: 8.95, sugar: 2.2, sodium: 25, density: 0.37 } # Brussels sprouts, raw
  broccoli: { usda: '11090', kcal: 34, protein: 2.82, fat: 0.37, carbohydrate: 6.64, sugar: 1.7, sodium: 33, density: 0.38 } # Broccoli, raw
  broccoli rabe: { usda: '11096', kcal: 22, protein: 3.17, fat: 0.49, carbohydrate: 2.85, sugar: 0.38, sodium: 33, density: 0.17 } # Broccoli raab, raw
  cauliflower: { usda: '11135', kcal: 25, protein: 1.92, fat: 0.28, carbohydrate: 4.97, sugar: 1.91, sodium: 30, density: 0.45 } # Cauliflower, raw
  kohlrabi: { usda: '11241', kcal: 27, protein: 1.7, fat: 0.1, carbohydrate: 6.2, sugar: 2.6, sodium: 20, density: 0.57 } # Kohlrabi, raw
  tomato: { usda: '11529', kcal: 18, protein: 0.88, fat: 0.2, carbohydrate: 3.89, sugar: 2.63, sodium: 5, density: 0.63 } # Tomatoes, red, ripe, raw, year round average
  green tomato: { usda: '11527', kcal: 23, protein: 1.2, fat: 0.2, carbohydrate: 5.1, sugar: 4, sodium: 13, density: 0.76 } # Tomatoes, green, raw
  sun-dried tomato: { usda: '11955', kcal: 258, protein: 14.11, fat: 2.97, carbohydrate: 55.76, sugar: 37.59, sodium: 247, density: 0.23 } # Tomatoes, sun-dried
  canned tomato: { usda: '11531', kcal: 17, protein: 0.78, fat: 0.13, carbohydrate: 4, sugar: 2.38, sodium: 128, density: 1.01 } # Tomatoes, red, ripe, canned, packed in tomato juice
  stewed tomato: { usda: '11533', kcal: 26, protein: 0.91, fat: 0.19, carbohydrate: 6.19, sugar: 3.52, sodium: 221, density: 1.08 } # Tomatoes, red, ripe, canned, stewed
  tomatoes with green chiles: { usda: '11537', kcal: 15, protein: 0.69, fat: 0.08, carbohydrate: 3.62, sodium: 401, density: 1.02 } # Tomatoes, red, ripe, canned, with green chilies
  tomato paste: { usda: '11546', kcal: 82, protein: 4.32, fat: 0.47, carbohydrate: 18.91, sugar: 12.18, sodium: 59, density: 1.12 } # Tomato products, canned, paste, without salt added
  tomato puree: { usda: '11547', kcal: 38, protein: 1.65, fat: 0.21, carbohydrate: 8.98, sugar: 4.83, sodium: 28, density: 1.06 } # Tomato products, canned, puree, without salt added
  tomatillo: { usda: '11954', kcal: 32, protein: 0.96, fat: 1.02, carbohydrate: 5.84, sugar: 3.93, sodium: 1, density: 0.56 } # Tomatillos, raw
  bell pepper: { usda: '11333', kcal: 20, protein: 0.86, fat: 0.17, carbohydrate: 4.64, sugar: 2.4, sodium: 3, density: 0.63 } # Peppers, sweet, green, raw
  red bell pepper: { usda: '11821', kcal: 31, protein: 0.99, fat: 0.3, carbohydrate: 6.03, sugar: 4.2, sodium: 4, density: 0.63 } # Peppers, sweet, red, raw
  roasted red pepper: { usda: '11916', kcal: 18, protein: 0.8, fat: 0.3, carbohydrate: 3.9, sodium: 1369, density: 0.59 } # Peppers, sweet, red, canned, solids and liquids
  yellow bell pepper: { usda: '11951', kcal: 27, protein: 1, fat: 0.21, carbohydrate: 6.32, sodium: 2 } # Peppers, sweet, yellow, raw
  pimento: { usda: '11943', kcal: 23, protein: 1.1, fat: 0.3, carbohydrate: 5.1, sugar: 2.71, sodium: 14, density: 0.81 } # Pimento, canned
  cubanelle: { usda: '11333', kcal: 20, protein: 0.86, fat: 0.17, carbohydrate: 4.64, sugar: 2.4, sodium: 3, density: 0.63 } # Peppers, sweet, green, raw
  shishito: { usda: '11333', kcal: 20, protein: 0.86, fat: 0.17, carbohydrate: 4.64, sugar: 2.4, sodium: 3, density: 0.63 } # Peppers, sweet, green, raw
  chile pepper: { usda: '11670', kcal: 40, protein: 2, fat: 0.2, carbohydrate: 9.46, sugar: 5.1, sodium: 7, density: 0.63 } # Peppers, hot chili, green, raw
  jalapeno: { usda: '11979', kcal: 29, protein: 0.91, fat: 0.37, carbohydrate: 6.5, sugar: 4.12, sodium: 3, density: 0.38 } # Peppers, jalapeno, raw
  serrano: { usda: '11977', kcal: 32, protein: 1.74, fat: 0.44, carbohydrate: 6.7, sugar: 3.83, sodium: 10, density: 0.44 } # Peppers, serrano, raw
  poblano: { usda: '11333', kcal: 20, protein: 0.86, fat: 0.17, carbohydrate: 4.64, sugar: 2.4, sodium: 3, density: 0.63 } # Peppers, sweet, green, raw
  banana pepper: { usda: '11976', kcal: 27, protein: 1.66, fat: 0.45, carbohydrate: 5.35, sugar: 1.95, sodium: 13, density: 0.52 } # Pepper, banana, raw
  chipotle: { usda: '11632', kcal: 27, protein: 0.92, fat: 0.94, carbohydrate: 4.74, sugar: 2.14, sodium: 1671, density: 0.57 } # Peppers, jalapeno, canned, solids and liquids
  dried chile: { usda: '11978', kcal: 281, protein: 11.86, fat: 8.2, carbohydrate: 51.42, sodium: 43 } # Peppers, ancho, dried
  cucumber: { usda: '11205', kcal: 15, protein: 0.65, fat: 0.11, carbohydrate: 3.63, sugar: 1.67, sodium: 2, density: 0.44 } # Cucumber, with peel, raw
  avocado: { usda: '09037', kcal: 160, protein: 2, fat: 14.66, carbohydrate: 8.53, sugar: 0.66, sodium: 7, density: 0.63 } # Avocados, raw, all commercial varieties
  eggplant: { usda: '11209', kcal: 25, protein: 0.98, fat: 0.18, carbohydrate: 5.88, sugar: 3.53, sodium: 2, density: 0.35 } # Eggplant, raw
  squash: { usda: '11641', kcal: 16, protein: 1.21, fat: 0.18, carbohydrate: 3.35, sugar: 2.2, sodium: 2, density: 0.48 } # Squash, summer, all varieties, raw
  zucchini: { usda: '11477', kcal: 17, protein: 1.21, fat: 0.32, carbohydrate: 3.11, sugar: 2.5, sodium: 8, density: 0.52 } # Squash, summer, zucchini, includes skin, raw
  winter squash: { usda: '11643', kcal: 34, protein: 0.95, fat: 0.13, carbohydrate: 8.59, sugar: 2.2, sodium: 4, density: 0.49 } # Squash, winter, all varieties, raw
  butternut squash: { usda: '11485', kcal: 45, protein: 1, fat: 0.1, carbohydrate: 11.69, sugar: 2.2, sodium: 4, density: 0.59 } # Squash, winter, butternut, raw
  acorn squash: { usda: '11482', kcal: 40, protein: 0.8, fat: 0.1, carbohydrate: 10.42, sodium: 3, density: 0.59 } # Squash, winter, acorn, raw
  spaghetti squash: { usda: '11492', kcal: 31, protein: 0.64, fat: 0.57, carbohydrate: 6.91, sugar: 2.76, sodium: 17, density: 0.43 } # Squash, winter, spaghetti, raw
  pumpkin: { usda: '11422', kcal: 26, protein: 1, fat: 0.1, carbohydrate: 6.5, sugar: 2.76, sodium: 1, density: 0.49 } # Pumpkin, raw
  pumpkin puree: { usda: '11424', kcal: 34, protein: 1.1, fat: 0.28, carbohydrate: 8.09, sugar: 3.3, sodium: 5, density: 1.04 } # Pumpkin, canned, without salt
  chayote: { usda: '11149', kcal: 19, protein: 0.82, fat: 0.13, carbohydrate: 4.51, sugar: 1.66, sodium: 2, density: 0.56 } # Chayote, fruit, raw
  corn: { usda: '11167', kcal: 86, protein: 3.27, fat: 1.35, carbohydrate: 18.7, sugar: 6.26, sodium: 15, density: 0.61 } # Corn, sweet, yellow, raw
  creamed corn: { usda: '11174', kcal: 72, protein: 1.74, fat: 0.42, carbohydrate: 18.13, sugar: 3.23, sodium: 261, density: 1.08 } # Corn, sweet, yellow, canned, cream style, regular pack
  hominy: { usda: '20030', kcal: 72, protein: 1.48, fat: 0.88, carbohydrate: 14.26, sugar: 1.82, sodium: 345, density: 0.7 } # Hominy, canned, white
  pea: { usda: '11304', kcal: 81, protein: 5.42, fat: 0.4, carbohydrate: 14.45, sugar: 5.67, sodium: 5, density: 0.61 } # Peas, green, raw
  snow pea: { usda: '11300', kcal: 42, protein: 2.8, fat: 0.2, carbohydrate: 7.55, sugar: 4, sodium: 4, density: 0.41 } # Peas, edible-podded, raw
  sugar snap pea: { usda: '11300', kcal: 42, protein: 2.8, fat: 0.2, carbohydrate: 7.55, sugar: 4, sodium: 4, density: 0.41 } # Peas, edible-podded, raw
  green bean: { usda: '11052', kcal: 31, protein: 1.83, fat: 0.22, carbohydrate: 6.97, sugar: 3.26, sodium: 6, density: 0.42 } # Beans, snap, green, raw
  asparagus: { usda: '11011', kcal: 20, protein: 2.2, fat: 0.12, carbohydrate: 3.88, sugar: 1.88, sodium: 2, density: 0.57 } # Asparagus, raw
  artichoke: { usda: '11007', kcal: 47, protein: 3.27, fat: 0.15, carbohydrate: 10.51, sugar: 0.99, sodium: 94 } # Artichokes, (globe or french), raw
  celery: { usda: '11143', kcal: 16, protein: 0.69, fat: 0.17, carbohydrate: 2.97, sugar: 1.83, sodium: 80, density: 0.43 } # Celery, raw
  fennel: { usda: '11957', kcal: 31, protein: 1.24, fat: 0.2, carbohydrate: 7.3, sugar: 3.93, sodium: 52, density: 0.37 } # Fennel, bulb, raw
  okra: { usda: '11278', kcal: 33, protein: 1.93, fat: 0.19, carbohydrate: 7.45, sugar: 1.48, sodium: 7, density: 0.42 } # Okra, raw
  heart of palm: { usda: '11961', kcal: 28, protein: 2.52, fat: 0.62, carbohydrate: 4.62, sodium: 426, density: 0.62 } # Hearts of palm, canned
  bamboo shoot: { usda: '11028', kcal: 19, protein: 1.72, fat: 0.4, carbohydrate: 3.22, sugar: 1.89, sodium: 7, density: 0.55 } # Bamboo shoots, canned, drained solids
  water chestnut: { usda: '11590', kcal: 50, protein: 0.88, fat: 0.06, carbohydrate: 12.3, sugar: 2.46, sodium: 8, density: 0.59 } # Waterchestnuts, chinese, canned, solids and liquids
  nopal: { usda: '11963', kcal: 16, protein: 1.32, fat: 0.09, carbohydrate: 3.33, sugar: 1.15, sodium: 21, density: 0.36 } # Nopales, raw
  root vegetable: { usda: '11124', kcal: 41, protein: 0.93, fat: 0.24, carbohydrate: 9.58, sugar: 4.74, sodium: 69, density: 0.54 } # Carrots, raw
  potato: { usda: '11352', kcal: 77, protein: 2.02, fat: 0.09, carbohydrate: 17.47, sugar: 0.78, sodium: 6, density: 0.63 } # Potato, flesh and skin, raw
  mashed potato: { usda: '11657', kcal: 83, protein: 1.91, fat: 0.57, carbohydrate: 17.57, sugar: 1.48, sodium: 302, density: 0.89 } # Potatoes, mashed, home-prepared, whole milk added
  sweet potato: { usda: '11507', kcal: 86, protein: 1.57, fat: 0.05, carbohydrate: 20.12, sugar: 4.18, sodium: 55, density: 0.56 } # Sweet potato, raw, unprepared
  yam: { usda: '11601', kcal: 118, protein: 1.53, fat: 0.17, carbohydrate: 27.88, sugar: 0.5, sodium: 9, density: 0.63 } # Yam, raw
  beet: { usda: '11080', kcal: 43, protein: 1.61, fat: 0.17, carbohydrate: 9.56, sugar: 6.76, sodium: 78, density: 0.57 } # Beets, raw
  radish: { usda: '11429', kcal: 16, protein: 0.68, fat: 0.1, carbohydrate: 3.4, sugar: 1.86, sodium: 39, density: 0.49 } # Radishes, raw
  daikon: { usda: '11430', kcal: 18, protein: 0.6, fat: 0.1, carbohydrate: 4.1, sugar: 2.5, sodium: 21, density: 0.49 } # Radishes, oriental, raw
  turnip: { usda: '11564', kcal: 28, protein: 0.9, fat: 0.1, carbohydrate: 6.43, sugar: 3.8, sodium: 67, density: 0.55 } # Turnips, raw
  rutabaga: { usda: '11435', kcal: 37, protein: 1.08, fat: 0.16, carbohydrate: 8.62, sugar: 4.46, sodium: 12, density: 0.59 } # Rutabagas, raw
  parsnip: { usda: '11298', kcal: 75, protein: 1.2, fat: 0.3, carbohydrate: 17.99, sugar: 4.8, sodium: 10, density: 0.56 } # Parsnips, raw
  celery root: { usda: '11141', kcal: 42, protein: 1.5, fat: 0.3, carbohydrate: 9.2, sugar: 1.6, sodium: 100, density: 0.66 } # Celeriac, raw
  jicama: { usda: '11603', kcal: 38, protein: 0.72, fat: 0.09, carbohydrate: 8.82, sugar: 1.8, sodium: 4, density: 0.51 } # Yambean (jicama), raw
  jerusalem artichoke: { usda: '11226', kcal: 73, protein: 2, fat: 0.01, carbohydrate: 17.44, sugar: 9.6, sodium: 4, density: 0.63 } # Jerusalem-artichokes, raw
  cassava: { usda: '11134', kcal: 160, protein: 1.36, fat: 0.28, carbohydrate: 38.06, sugar: 1.7, sodium: 14, density: 0.87 } # Cassava, raw
  taro: { usda: '11518', kcal: 112, protein: 1.5, fat: 0.2, carbohydrate: 26.46, sugar: 0.4, sodium: 11, density: 0.44 } # Taro, raw
  lotus root: { usda: '11254', kcal: 74, protein: 2.6, fat: 0.1, carbohydrate: 17.23, sodium: 40 } # Lotus root, raw
  mushroom: { usda: '11260', kcal: 22, protein: 3.09, fat: 0.34, carbohydrate: 3.26, sugar: 1.98, sodium: 5, density: 0.3 } # Mushrooms, white, raw
  portobello: { usda: '11265', kcal: 22, protein: 2.11, fat: 0.35, carbohydrate: 3.87, sugar: 2.5, sodium: 9, density: 0.36 } # Mushrooms, portabella, raw
  shiitake: { usda: '11238', kcal: 34, protein: 2.24, fat: 0.49, carbohydrate: 6.79, sugar: 2.38, sodium: 9 } # Mushrooms, shiitake, raw
  oyster mushroom: { usda: '11987', kcal: 33, protein: 3.31, fat: 0.41, carbohydrate: 6.09, sugar: 1.11, sodium: 18, density: 0.36 } # Mushrooms, oyster, raw
  truffle: { usda: '11240', kcal: 31, protein: 3.12, fat: 0.57, carbohydrate: 5.1, sugar: 0.6, sodium: 21, density: 0.28 } # Mushrooms, morel, raw
  seaweed: { usda: '11446', kcal: 35, protein: 5.81, fat: 0.28, carbohydrate: 5.11, sugar: 0.49, sodium: 48, density: 0.34 } # Seaweed, laver, raw
  instant potato: { usda: '11378', kcal: 354, protein: 8.34, fat: 0.41, carbohydrate: 81.17, sugar: 3.36, sodium: 104, density: 0.25 } # Potatoes, mashed, dehydrated, flakes without milk, dry form
  vegetable suet: { usda: '04615', kcal: 884, protein: 0, fat: 99.97, carbohydrate: 0, sugar: 0, sodium: 4, density: 0.87 } # Shortening, vegetable, household, composite
  khoya: { usda: '01090', kcal: 496, protein: 26.32, fat: 26.71, carbohydrate: 38.42, sugar: 38.42, sodium: 371, density: 0.54 } # Milk, dry, whole, with added vitamin D
  macaroni salad: { usda: '11414', kcal: 143, protein: 2.68, fat: 8.2, carbohydrate: 11.17, sodium: 529, density: 1.06 } # Potato salad, home-prepared
  tofu skin: { usda: '16129', kcal: 271, protein: 17.19, fat: 20.18, carbohydrate: 10.49, sugar: 2.72, sodium: 16 } # Tofu, fried
  nuoc cham: { usda: '06112', kcal: 89, protein: 5.93, fat: 0.02, carbohydrate: 15.56, sugar: 14.1, sodium: 3833, density: 1.22 } # Sauce, teriyaki, ready-to-serve
  romesco: { usda: '04120', kcal: 457, protein: 0.77, fat: 44.81, carbohydrate: 15.58, sugar: 15.95, sodium: 836, density: 1.06 } # Salad dressing, french dressing, commercial, regular
  muhammara: { usda: '16158', kcal: 166, protein: 7.9, fat: 9.6, carbohydrate: 14.29, sodium: 379, density: 1.04 } # Hummus, commercial
  ajvar: { usda: '06931', kcal: 49, protein: 1.41, fat: 1.48, carbohydrate: 7.53, sugar: 5.5, sodium: 419 } # Sauce, pasta, spaghetti/marinara, ready-to-serve
  bacon jam: { usda: '19297', kcal: 278, protein: 0.37, fat: 0.07, carbohydrate: 68.86, sugar: 48.5, sodium: 32, density: 1.35 } # Jams and preserves
  kaya: { usda: '01225', kcal: 315, protein: 6.84, fat: 7.35, carbohydrate: 55.35, sugar: 49.74, sodium: 129, density: 1.28 } # Dulce de Leche
  indian pickle: { usda: '43146', kcal: 49, protein: 0.9, fat: 0.7, carbohydrate: 9.77, sugar: 4.8, sodium: 1674, density: 0.57 } # Eggplant, pickled
  preserved lemon: { usda: '09195', kcal: 145, protein: 1.03, fat: 15.32, carbohydrate: 3.84, sugar: 0.54, sodium: 1556 } # Olives, pickled, canned or bottled, green
  bruschetta topping: { usda: '06164', kcal: 29, protein: 1.54, fat: 0.17, carbohydrate: 6.72, sugar: 3.94, sodium: 705, density: 1.1 } # Sauce, salsa, ready-to-serve
  israeli salad: { usda: '11205', kcal: 15, protein: 0.65, fat: 0.11, carbohydrate: 3.63, sugar: 1.67, sodium: 2, density: 0.44 } # Cucumber, with peel, raw
  ratatouille: { usda: '11481', kcal: 29, protein: 1.03, fat: 0.11, carbohydrate: 6.85, sodium: 374, density: 0.96 } # Squash, summer, zucchini, italian style, canned
  caponata: { usda: '06931', kcal: 49, protein: 1.41, fat: 1.48, carbohydrate: 7.53, sugar: 5.5, sodium: 419 } # Sauce, pasta, spaghetti/marinara, ready-to-serve
  prawn cracker: { usda: '19003', kcal: 518, protein: 6.03, fat: 28.41, carbohydrate: 63.01, sugar: 1.16, sodium: 545 } # Snacks, corn-based, extruded, chips, plain
  shrimp paste: { usda: '15002', kcal: 210, protein: 28.89, fat: 9.71, carbohydrate: 0, sugar: 0, sodium: 3668 } # Fish, anchovy, european, canned in oil, drained solids
  taramasalata: { usda: '04018', kcal: 390, protein: 0.9, fat: 33.4, carbohydrate: 23.9, sugar: 6.4, sodium: 711, density: 0.99 } # Salad dressing, mayonnaise type, regular, with salt
  aji verde: { usda: '04018', kcal: 390, protein: 0.9, fat: 33.4, carbohydrate: 23.9, sugar: 6.4, sodium: 711, density: 0.99 } # Salad dressing, mayonnaise type, regular, with salt
  bread sauce: { usda: '06167', kcal: 186, protein: 3.99, fat: 13.83, carbohydrate: 11.61, sugar: 3.98, sodium: 373, density: 1.06 } # Sauce, homemade, white, thick
cooked:
  rice: { usda: '20045', kcal: 130, protein: 2.69, fat: 0.28, carbohydrate: 28.17, sugar: 0.05, sodium: 1, density: 0.67 } # Rice, white, long-grain, regular, cooked, enriched
  brown rice: { usda: '20037', kcal: 111, protein: 2.58, fat: 0.9, carbohydrate: 22.96, sugar: 0.35, sodium: 5, density: 0.82 } # Rice, brown, long-grain, cooked
  wild rice: { usda: '20089', kcal: 101, protein: 3.99, fat: 0.34, carbohydrate: 21.34, sugar: 0.73, sodium: 3, density: 0.69 } # Wild rice, cooked
  oat: { usda: '08121', kcal: 71, protein: 2.54, fat: 1.52, carbohydrate: 12, sugar: 0.27, sodium: 4, density: 0.99 } # Cereals, oats, regular and quick, unenriched, cooked with water (includes boiling and microwaving), without salt
  barley: { usda: '20006', kcal: 123, protein: 2.26, fat: 0.44, carbohydrate: 28.22, sugar: 0.28, sodium: 3, density: 0.66 } # Barley, pearled, cooked
  bulgur: { usda: '20013', kcal: 83, protein: 3.08, fat: 0.24, carbohydrate: 18.58, sugar: 0.1, sodium: 5, density: 0.77 } # Bulgur, cooked
  farro: { usda: '20141', kcal: 127, protein: 5.5, fat: 0.85, carbohydrate: 26.44, sodium: 5, density: 0.82 } # Spelt, cooked
  couscous: { usda: '20029', kcal: 112, protein: 3.79, fat: 0.16, carbohydrate: 23.22, sugar: 0.1, sodium: 5, density: 0.66 } # Couscous, cooked
  quinoa: { usda: '20137', kcal: 120, protein: 4.4, fat: 1.92, carbohydrate: 21.3, sugar: 0.87, sodium: 7, density: 0.78 } # Quinoa, cooked
  millet: { usda: '20032', kcal: 119, protein: 3.51, fat: 1, carbohydrate: 23.67, sugar: 0.13, sodium: 2, density: 0.74 } # Millet, cooked
  grain: { usda: '20141', kcal: 127, protein: 5.5, fat: 0.85, carbohydrate: 26.44, sodium: 5, density: 0.82 } # Spelt, cooked
  pasta: { usda: '20121', kcal: 158, protein: 5.8, fat: 0.93, carbohydrate: 30.86, sugar: 0.56, sodium: 1, density: 0.59 } # Spaghetti, cooked, enriched, without added salt
  whole wheat pasta: { usda: '20125', kcal: 124, protein: 5.33, fat: 0.54, carbohydrate: 26.54, sugar: 0.8, sodium: 3, density: 0.59 } # Spaghetti, whole-wheat, cooked
  noodle: { usda: '20110', kcal: 138, protein: 4.54, fat: 2.07, carbohydrate: 25.16, sugar: 0.4, sodium: 5, density: 0.68 } # Noodles, egg, cooked, enriched
  soba: { usda: '20115', kcal: 99, protein: 5.06, fat: 0.1, carbohydrate: 21.44, sodium: 60, density: 0.48 } # Noodles, japanese, soba, cooked
  rice noodle: { usda: '20134', kcal: 108, protein: 1.79, fat: 0.2, carbohydrate: 24.01, sugar: 0.03, sodium: 19, density: 0.74 } # Rice noodles, cooked
  lentil: { usda: '16070', kcal: 116, protein: 9.02, fat: 0.38, carbohydrate: 20.13, sugar: 1.8, sodium: 2, density: 0.84 } # Lentils, mature seeds, cooked, boiled, without salt
  split pea: { usda: '16086', kcal: 118, protein: 8.34, fat: 0.39, carbohydrate: 21.1, sugar: 2.9, sodium: 2, density: 0.83 } # Peas, split, mature seeds, cooked, boiled, without salt
  dal: { usda: '16086', kcal: 118, protein: 8.34, fat: 0.39, carbohydrate: 21.1, sugar: 2.9, sodium: 2, density: 0.83 } # Peas, split, mature seeds, cooked, boiled, without salt
  legume: { usda: '16028', kcal: 127, protein: 8.67, fat: 0.5, carbohydrate: 22.8, sugar: 0.32, sodium: 1, density: 0.75 } # Beans, kidney, all types, mature seeds, cooked, boiled, without salt
  black bean: { usda: '16015', kcal: 132, protein: 8.86, fat: 0.54, carbohydrate: 23.71, sodium: 1, density: 0.73 } # Beans, black, mature seeds, cooked, boiled, without salt
  chickpea: { usda: '16057', kcal: 164, protein: 8.86, fat: 2.59, carbohydrate: 27.42, sugar: 4.8, sodium: 7, density: 0.69 } # Chickpeas (garbanzo beans, bengal gram), mature seeds, cooked, boiled, without salt
  meat: { usda: '13796', kcal: 291, protein: 26.42, fat: 19.71, carbohydrate: 0, sugar: 0, sodium: 63 } # Beef, composite of trimmed retail cuts, separable lean and fat, trimmed to 1/8" fat, all grades, cooked
  ground beef: { usda: '23575', kcal: 272, protein: 27, fat: 17.36, carbohydrate: 0, sugar: 0, sodium: 91 } # Beef, ground, 80% lean meat / 20% fat, crumbles, cooked, pan-browned
  pork: { usda: '10023', kcal: 248, protein: 27.09, fat: 14.65, carbohydrate: 0, sugar: 0, sodium: 59 } # Pork, fresh, loin, whole, separable lean and fat, cooked, roasted
  pork shoulder: { usda: '10071', kcal: 292, protein: 23.28, fat: 21.39, carbohydrate: 0, sugar: 0, sodium: 68, density: 0.57 } # Pork, fresh, shoulder, whole, separable lean and fat, cooked, roasted
  sausage: { usda: '07064', kcal: 325, protein: 18.53, fat: 27.25, carbohydrate: 1.42, sugar: 1.09, sodium: 814 } # Pork sausage, link/patty, cooked, pan-fried
  italian sausage: { usda: '07089', kcal: 344, protein: 19.12, fat: 27.31, carbohydrate: 4.27, sugar: 0.86, sodium: 1207 } # Sausage, Italian, pork, cooked
  chicken: { usda: '05013', kcal: 190, protein: 28.93, fat: 7.41, carbohydrate: 0, sugar: 0, sodium: 86, density: 0.59 } # Chicken, broilers or fryers, meat only, roasted
  whole chicken: { usda: '05009', kcal: 239, protein: 27.3, fat: 13.6, carbohydrate: 0, sugar: 0, sodium: 82, density: 0.59 } # Chicken, broilers or fryers, meat and skin, cooked, roasted
  chicken breast: { usda: '05064', kcal: 165, protein: 31.02, fat: 3.57, carbohydrate: 0, sugar: 0, sodium: 74, density: 0.59 } # Chicken, broilers or fryers, breast, meat only, cooked, roasted
  chicken thigh: { usda: '05098', kcal: 179, protein: 24.76, fat: 8.15, carbohydrate: 0, sugar: 0, sodium: 106 } # Chicken, broilers or fryers, thigh, meat only, cooked, roasted
  turkey: { usda: '05168', kcal: 159, protein: 29.06, fat: 3.84, carbohydrate: 0, sugar: 0, sodium: 101 } # Turkey, whole, meat only, cooked, roasted
  turkey breast: { usda: '05192', kcal: 189, protein: 28.71, fat: 7.41, carbohydrate: 0, sodium: 63 } # Turkey, all classes, breast, meat and skin, cooked, roasted
  lamb: { usda: '17002', kcal: 294, protein: 24.52, fat: 20.94, carbohydrate: 0, sugar: 0, sodium: 72 } # Lamb, domestic, composite of trimmed retail cuts, separable lean and fat, trimmed to 1/4" fat, choice, cooked
  salmon: { usda: '15237', kcal: 206, protein: 22.1, fat: 12.35, carbohydrate: 0, sodium: 61 } # Fish, salmon, Atlantic, farmed, cooked, dry heat
  shellfish: { usda: '15151', kcal: 119, protein: 22.78, fat: 1.7, carbohydrate: 1.52, sugar: 0, sodium: 947 } # Crustaceans, shrimp, mixed species, cooked, moist heat
  spinach: { usda: '11458', kcal: 23, protein: 2.97, fat: 0.26, carbohydrate: 3.75, sugar: 0.43, sodium: 70, density: 0.76 } # Spinach, cooked, boiled, drained, without salt
dried:
  herb: { usda: '02029', kcal: 292, protein: 26.63, fat: 5.48, carbohydrate: 50.64, sugar: 7.27, sodium: 452, density: 0.11 } # Spices, parsley, dried
  basil: { usda: '02003', kcal: 233, protein: 22.98, fat: 4.07, carbohydrate: 47.75, sugar: 1.71, sodium: 76, density: 0.14 } # Spices, basil, dried
  mint: { usda: '02066', kcal: 285, protein: 19.93, fat: 6.03, carbohydrate: 52.04, sodium: 344, density: 0.11 } # Spearmint, dried
  dill: { usda: '02017', kcal: 253, protein: 19.96, fat: 4.36, carbohydrate: 55.82, sodium: 208, density: 0.21 } # Spices, dill weed, dried
  rosemary: { usda: '02036', kcal: 331, protein: 4.88, fat: 15.22, carbohydrate: 64.06, sodium: 50, density: 0.22 } # Spices, rosemary, dried
  thyme: { usda: '02042', kcal: 276, protein: 9.11, fat: 7.43, carbohydrate: 63.94, sugar: 1.71, sodium: 55, density: 0.18 } # Spices, thyme, dried
  ginger: { usda: '02021', kcal: 335, protein: 8.98, fat: 4.24, carbohydrate: 71.62, sugar: 3.39, sodium: 27, density: 0.35 } # Spices, ginger, ground
  legume: { usda: '16027', kcal: 333, protein: 23.58, fat: 0.83, carbohydrate: 60.01, sugar: 2.23, sodium: 24, density: 0.78 } # Beans, kidney, all types, mature seeds, raw
  black bean: { usda: '16014', kcal: 341, protein: 21.6, fat: 1.42, carbohydrate: 62.36, sugar: 2.12, sodium: 5, density: 0.82 } # Beans, black, mature seeds, raw
  pinto bean: { usda: '16042', kcal: 347, protein: 21.42, fat: 1.23, carbohydrate: 62.55, sugar: 2.11, sodium: 12, density: 0.82 } # Beans, pinto, mature seeds, raw
  white bean: { usda: '16049', kcal: 333, protein: 23.36, fat: 0.85, carbohydrate: 60.27, sugar: 2.11, sodium: 16, density: 0.85 } # Beans, white, mature seeds, raw
  navy bean: { usda: '16037', kcal: 337, protein: 22.33, fat: 1.5, carbohydrate: 60.75, sugar: 3.88, sodium: 5, density: 0.88 } # Beans, navy, mature seeds, raw
  great northern bean: { usda: '16024', kcal: 339, protein: 21.86, fat: 1.14, carbohydrate: 62.37, sugar: 2.26, sodium: 14, density: 0.77 } # Beans, great northern, mature seeds, raw
  lima bean: { usda: '16071', kcal: 338, protein: 21.46, fat: 0.69, carbohydrate: 63.38, sugar: 8.5, sodium: 18, density: 0.75 } # Lima beans, large, mature seeds, raw
  black-eyed pea: { usda: '16062', kcal: 336, protein: 23.52, fat: 1.26, carbohydrate: 60.03, sugar: 6.9, sodium: 16, density: 0.71 } # Cowpeas, common (blackeyes, crowder, southern), mature seeds, raw
  chickpea: { usda: '16056', kcal: 364, protein: 19.3, fat: 6.04, carbohydrate: 60.65, sugar: 10.7, sodium: 24, density: 0.85 } # Chickpeas (garbanzo beans, bengal gram), mature seeds, raw
  soybean: { usda: '16108', kcal: 446, protein: 36.49, fat: 19.94, carbohydrate: 30.16, sugar: 7.33, sodium: 2, density: 0.79 } # Soybeans, mature seeds, raw
  fruit: { usda: '09011', kcal: 243, protein: 0.93, fat: 0.32, carbohydrate: 65.89, sugar: 57.19, sodium: 87, density: 0.36 } # Apples, dried, sulfured, uncooked
  mushroom: { usda: '11268', kcal: 296, protein: 9.58, fat: 0.99, carbohydrate: 75.37, sugar: 2.21, sodium: 13 } # Mushrooms, shiitake, dried
  shiitake: { usda: '11268', kcal: 296, protein: 9.58, fat: 0.99, carbohydrate: 75.37, sugar: 2.21, sodium: 13 } # Mushrooms, shiitake, dried
  chile pepper: { usda: '11962', kcal: 324, protein: 10.58, fat: 5.81, carbohydrate: 69.86, sugar: 41.06, sodium: 91, density: 0.16 } # Peppers, hot chile, sun-dried
  tomato: { usda: '11955', kcal: 258, protein: 14.11, fat: 2.97, carbohydrate: 55.76, sugar: 37.59, sodium: 247, density: 0.23 } # Tomatoes, sun-dried
  onion: { usda: '11284', kcal: 349, protein: 8.95, fat: 0.46, carbohydrate: 83.28, sugar: 37.41, sodium: 21, density: 0.24 } # Onions, dehydrated flakes
  garlic: { usda: '02020', kcal: 331, protein: 16.55, fat: 0.73, carbohydrate: 72.73, sugar: 2.43, sodium: 60, density: 0.66 } # Spices, garlic powder
  coconut: { usda: '12108', kcal: 660, protein: 6.88, fat: 64.53, carbohydrate: 23.65, sugar: 7.35, sodium: 37 } # Nuts, coconut meat, dried (desiccated), not sweetened
canned:
  tomato: { usda: '11531', kcal: 17, protein: 0.78, fat: 0.13, carbohydrate: 4, sugar: 2.38, sodium: 128, density: 1.01 } # Tomatoes, red, ripe, canned, packed in tomato juice
  corn: { usda: '11170', kcal: 61, protein: 1.95, fat: 0.77, carbohydrate: 13.86, sugar: 2.83, sodium: 195, density: 1.08 } # Corn, sweet, yellow, canned, brine pack, regular pack, solids and liquids
  green bean: { usda: '11054', kcal: 15, protein: 0.72, fat: 0.17, carbohydrate: 3.27, sugar: 1.25, sodium: 192, density: 1.01 } # Beans, snap, green variety, canned, regular pack, solids and liquids
  pea: { usda: '11306', kcal: 58, protein: 3.01, fat: 0.48, carbohydrate: 10.6, sugar: 3.2, sodium: 185, density: 1.05 } # Peas, green, canned, regular pack, solids and liquids
  mushroom: { usda: '11264', kcal: 25, protein: 1.87, fat: 0.29, carbohydrate: 5.09, sugar: 2.34, sodium: 425, density: 0.66 } # Mushrooms, canned, drained solids
  beet: { usda: '11082', kcal: 30, protein: 0.73, fat: 0.09, carbohydrate: 7.14, sugar: 6.53, sodium: 143, density: 1.04 } # Beets, canned, regular pack, solids and liquids
  asparagus: { usda: '11013', kcal: 15, protein: 1.8, fat: 0.18, carbohydrate: 2.48, sodium: 284, density: 1.03 } # Asparagus, canned, regular pack, solids and liquids
  spinach: { usda: '11459', kcal: 19, protein: 2.11, fat: 0.37, carbohydrate: 2.92, sodium: 319, density: 0.99 } # Spinach, canned, regular pack, solids and liquids
  carrot: { usda: '11126', kcal: 23, protein: 0.58, fat: 0.14, carbohydrate: 5.37, sugar: 2.46, sodium: 240, density: 1.04 } # Carrots, canned, regular pack, solids and liquids
  potato: { usda: '11374', kcal: 44, protein: 1.2, fat: 0.11, carbohydrate: 9.89, sodium: 217, density: 1.27 } # Potatoes, canned, solids and liquids
  sweet potato: { usda: '11645', kcal: 89, protein: 0.98, fat: 0.2, carbohydrate: 20.93, sugar: 15.4, sodium: 29, density: 0.96 } # Sweet potato, canned, syrup pack, solids and liquids
  pumpkin: { usda: '11424', kcal: 34, protein: 1.1, fat: 0.28, carbohydrate: 8.09, sugar: 3.3, sodium: 5, density: 1.04 } # Pumpkin, canned, without salt
  chile pepper: { usda: '11980', kcal: 21, protein: 0.72, fat: 0.27, carbohydrate: 4.6, sodium: 397, density: 0.59 } # Peppers, chili, green, canned
  jalapeno: { usda: '11632', kcal: 27, protein: 0.92, fat: 0.94, carbohydrate: 4.74, sugar: 2.14, sodium: 1671, density: 0.57 } # Peppers, jalapeno, canned, solids and liquids
  pineapple: { usda: '09268', kcal: 60, protein: 0.42, fat: 0.08, carbohydrate: 15.7, sugar: 14.45, sodium: 1, density: 1.05 } # Pineapple, canned, juice pack, solids and liquids
  stone fruit: { usda: '09240', kcal: 54, protein: 0.45, fat: 0.03, carbohydrate: 14.55, sugar: 13.25, sodium: 5, density: 1.06 } # Peaches, canned, light syrup pack, solids and liquids
  pear: { usda: '09256', kcal: 57, protein: 0.19, fat: 0.03, carbohydrate: 15.17, sugar: 12.1, sodium: 5, density: 1.06 } # Pears, canned, light syrup pack, solids and liquids
  mandarin: { usda: '09220', kcal: 61, protein: 0.45, fat: 0.1, carbohydrate: 16.19, sugar: 15.49, sodium: 6, density: 1.07 } # Tangerines, (mandarin oranges), canned, light syrup pack
  lentil: { usda: '16070', kcal: 116, protein: 9.02, fat: 0.38, carbohydrate: 20.13, sugar: 1.8, sodium: 2, density: 0.84 } # Lentils, mature seeds, cooked, boiled, without salt
  salmon: { usda: '15260', kcal: 138, protein: 23.1, fat: 5.02, carbohydrate: 0, sugar: 0, sodium: 381 } # Fish, salmon, pink, canned, drained solids
  crab: { usda: '15141', kcal: 83, protein: 17.88, fat: 0.74, carbohydrate: 0, sugar: 0, sodium: 563, density: 0.57 } # Crustaceans, crab, blue, canned
  clam: { usda: '15160', kcal: 142, protein: 24.25, fat: 1.59, carbohydrate: 5.9, sugar: 0, sodium: 112, density: 0.68 } # Mollusks, clam, mixed species, canned, drained solids
unsalted:
  butter: { usda: '01145', kcal: 717, protein: 0.85, fat: 81.11, carbohydrate: 0.06, sugar: 0.06, sodium: 11, density: 0.96 } # Butter, without salt
  margarine: { usda: '04617', kcal: 717, protein: 0.16, fat: 80.71, carbohydrate: 0.7, sugar: 0, sodium: 2, density: 0.96 } # Margarine, regular, 80% fat, composite, stick, without salt
  nut butter: { usda: '16398', kcal: 588, protein: 25.09, fat: 50.39, carbohydrate: 19.56, sugar: 9.22, sodium: 17, density: 1.09 } # Peanut butter, smooth style, without salt
  broth: { usda: '06970', kcal: 16, protein: 2, fat: 0.6, carbohydrate: 1.2, sugar: 0.13, sodium: 30, density: 1.01 } # Soup, chicken broth, low sodium, canned
  soy sauce: { usda: '16424', kcal: 57, protein: 9.05, fat: 0.3, carbohydrate: 5.59, sugar: 0.5, sodium: 3598, density: 1.08 } # Soy sauce made from soy and wheat (shoyu), low sodium
