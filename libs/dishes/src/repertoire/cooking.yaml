# How to cook each kind of food safely, to the temperatures that the USDA gives, or for game the FDA's Food Code.
# A food takes the row of its nearest listed kind, and has none if that is "not NAME".
# A row with a `state` is for a food that comes so, and is tried first.
# {} stands for the food. `prose.ts` has the metric equal of each measure that a step may use.

# How a food is cut and seasoned before it is cooked. The exceptions have bones, shells or a crust, and are left to `usual`.
ready:
  - foods: &boneless [poultry, not whole chicken, not chicken leg, not chicken wing, not chicken bone, not chicken skin, not whole turkey,
      not turkey leg, not turkey carcass, not duck, not goose, not cornish hen, not guinea fowl]
    minutes: 2
    step: 'Flatten {} (boneless) to an even 1/2 inch, pat dry, and salt lightly.'
  - foods: [duck breast]
    minutes: 2
    step: 'Score the skin of {}, pat dry, and salt lightly.'
  - foods: [beef, lamb, game, scallop, swordfish, tuna steak, not beef bone, not rack of lamb, not rabbit, not quail, not squab]
    minutes: 2
    step: 'Pat {} dry, and salt lightly.'
  - foods: [fish, not salt cod, not fish cake, not fish bone, not dried anchovy]
    minutes: 2
    step: 'Check {} (filleted) for bones, pat dry, and salt lightly.'
  - foods: [sardine]
    minutes: 6
    step: 'Scale, gut and butterfly {}, lift out the backbones, and salt lightly.'
  - foods: [pork, veal, not pork rib, not pork bone, not veal bone, not ham hock, not pig's foot, not nduja]
    minutes: 3
    step: 'Trim {}, cut or pound to an even 1/2 inch, and salt lightly.'
  - foods: [pork shoulder, beef chuck, brisket, short rib, lamb shoulder, beef stew meat, beef shank, beef cheek, oxtail, lamb shank, mutton]
    minutes: 3
    step: 'Cut {} into large chunks, pat dry, and salt well.'
  - foods: [leg of lamb]
    minutes: 3
    step: 'Cut {} into steaks 3/4 inch thick, and salt lightly.'
  - foods: [pork belly]
    minutes: 3
    step: 'Slice {} 1/4 inch thick, and salt lightly.'
  - foods: [bacon, canadian bacon, turkey bacon, ham, mortadella, salami, pepperoni, capicola, pastrami, corned beef, bologna,
      roast beef, smoked turkey, deli chicken, ground beef, ground pork, ground lamb, ground chicken, ground turkey]
    minutes: 1
    step: ''
  - foods: [turkey, roast pork, char siu]
    minutes: 1
    step: 'Slice {} (ready-cooked) thinly.'
  - foods: [chinese sausage, sucuk]
    minutes: 1
    step: 'Slice {} thickly, on a slant.'
  - foods: [luncheon meat, halloumi, spanish chorizo]
    minutes: 2
    step: 'Slice {} 1/3 inch thick, and pat dry.'
  - foods: [chicken breast, chicken tender]
    minutes: 2
    step: 'Flatten {} to an even 1/2 inch, pat dry, and salt lightly.'
  - foods: [chorizo]
    minutes: 1
    step: 'Slip {} out of any casing, and press flat.'
  - foods: [meatball]
    minutes: 1
    step: 'Halve {}, which should be cooked already.'
  - foods: [meatloaf]
    minutes: 1
    step: 'Slice {} 3/4 inch thick.'
  - foods: [sausage, vegetarian sausage]
    minutes: 1
    step: 'Split {} lengthwise.'
  - foods: [pulled pork, rotisserie chicken, carnitas, duck confit]
    minutes: 2
    step: 'Shred {} coarsely.'
  - foods: [shrimp, not dried shrimp, not shrimp shell]
    minutes: 4
    step: 'Peel and devein {}, pat dry, and salt lightly.'
  - foods: [squid]
    minutes: 3
    step: 'Clean {}, cut into wide strips, pat dry, and salt lightly.'
  - foods: [octopus, conch, abalone]
    minutes: 65
    step: 'Simmer {} for about an hour, until tender. Dry, and cut into pieces.'
  - foods: [shellfish]
    state: cooked
    minutes: 2
    step: 'Pat {} dry, and cut any large pieces in half.'
  - foods: [oyster]
    minutes: 5
    step: 'Shuck {}, and pat dry.'
  - foods: [tofu]
    minutes: 8
    step: 'Cut {} into slabs 1/2 inch thick, press dry in a towel for 5 minutes, and salt lightly.'
  - foods: [tempeh, seitan, paneer]
    minutes: 2
    step: 'Slice {} 1/3 inch thick, and salt lightly.'
  - foods: [bean, chickpea, lentil]
    minutes: 2
    step: 'Drain {} (canned or fully boiled), pat dry, and salt lightly.'
  - foods: [bean, chickpea, lentil]
    state: cooked
    minutes: 2
    step: 'Drain and rinse {}, pat dry, and salt lightly.'
  - foods: [jackfruit, artichoke heart]
    minutes: 2
    step: 'Drain {}, pat dry, and salt lightly.'
  - foods: [vegetable]
    minutes: 3
    step: 'Slice {} 1/2 inch thick, and salt lightly.'
  - foods: [onion]
    minutes: 3
    step: 'Peel {}, slice into rounds 1/2 inch thick, and salt lightly.'
  - foods: [winter squash]
    minutes: 4
    step: 'Peel and seed {}, slice 1/3 inch thick, and salt lightly.'
  - foods: [root vegetable, not cassava, not taro, not malanga]
    minutes: 4
    step: 'Peel {}, slice 1/3 inch thick, and salt lightly.'
  - foods: [carrot, parsnip]
    minutes: 3
    step: 'Scrub {}, quarter lengthwise, and salt lightly.'
  - foods: [potato]
    minutes: 3
    step: 'Scrub {}, slice 1/4 inch thick, and salt lightly.'
  - foods: [cauliflower, broccoli, cabbage, fennel]
    minutes: 3
    step: 'Cut {} through the stem into slabs 3/4 inch thick, and salt lightly.'
  - foods: [broccolini, broccoli rabe, asparagus, green bean, green onion, leafy greens, shishito, sugar snap pea, okra]
    minutes: 2
    step: 'Wash and trim {}, and salt lightly.'
  - foods: [brussels sprout, leek, bok choy, radicchio]
    minutes: 3
    step: 'Trim, halve and rinse {}, and salt lightly.'
  - foods: [bell pepper, chile pepper]
    minutes: 2
    step: 'Seed {}, cut into wide strips, and salt lightly.'
  - foods: [cherry tomato, grape, berry, not elderberry]
    minutes: 1
    step: 'Rinse and dry {}.'
  - foods: [tomato]
    minutes: 1
    step: 'Slice {} thickly, and salt lightly.'
  - foods: [green tomato]
    minutes: 2
    step: 'Slice {} 1/2 inch thick, and salt lightly.'
  - foods: [corn]
    minutes: 2
    step: 'Husk {}, and cut off the kernels.'
  - foods: [mushroom]
    minutes: 2
    step: 'Wipe {} clean, cut or tear into thick pieces, and salt lightly.'
  - foods: [portobello]
    minutes: 2
    step: 'Wipe and stem {}, and salt lightly.'
  - foods: [fruit]
    minutes: 2
    step: 'Peel {}, and cut into thick slices.'
  - foods: [pineapple, mango]
    minutes: 2
    step: 'Peel {}, and cut the flesh into slices 1/2 inch thick.'
  - foods: [apple, pear]
    minutes: 2
    step: 'Core {}, and cut into thick slices.'
  - foods: [stone fruit]
    minutes: 2
    step: 'Pit {}, and cut into thick wedges.'
  - foods: [fig, strawberry]
    minutes: 1
    step: 'Trim and halve {}.'
  - foods: [banana]
    minutes: 1
    step: 'Peel {}, and split lengthwise.'
  - foods: [plantain]
    minutes: 2
    step: 'Peel {}, and slice 1/2 inch thick on a slant.'

# As `ready`, for what is then brined and so takes no salt.
flatten:
  - { foods: *boneless, minutes: 2, step: &flat 'Flatten {} (boneless) to an even 1/2 inch.' }
  - { foods: [pork, not pork rib], minutes: 2, step: *flat }

# In a skillet.
sear:
  - foods: [poultry]
    minutes: 18
    step: 'Sear {} in an oiled skillet over medium-high heat for 5 to 6 minutes a side, to 165°F (74°C). Rest for 3 minutes, and slice.'
  - foods: [duck breast]
    minutes: 25
    step: 'Sear {} skin down over medium-low heat for 12 minutes, then turn and cook to 165°F (74°C). Pour off the fat, rest for 5 minutes, and slice.'
  - foods: [game]
    minutes: 18
    step: 'Sear {} in a hot oiled skillet for 4 to 5 minutes a side, to 165°F (74°C). Rest for 5 minutes, and slice thinly.'
  - foods: &redGame [venison, elk, bison]
    minutes: 15
    step: 'Sear {} in a very hot oiled skillet for 3 minutes a side, to 145°F (63°C) if farmed, or on to 165°F (74°C) if wild. Rest for 5 minutes, and slice thinly.'
  - foods: [vegetarian sausage]
    minutes: 10
    step: 'Sear {} in an oiled skillet for 4 minutes a side, to 165°F (74°C).'
  - foods: &tender [beef, lamb, not beef chuck, not brisket, not short rib, not beef stew meat, not beef shank, not beef cheek,
      not oxtail, not lamb shoulder, not lamb shank, not mutton]
    minutes: 15
    step: 'Sear {} in a very hot oiled skillet for 3 to 4 minutes a side, to 145°F (63°C). Rest for 5 minutes, and slice thinly across the grain.'
  - foods: [skirt steak]
    minutes: 12
    step: 'Sear {} in a hot oiled skillet for about 2 minutes a side, to 145°F (63°C). Rest for 5 minutes, and slice thinly across the grain.'
  - foods: [shaved steak]
    minutes: 8
    step: 'Sear {} in a very hot oiled skillet for 2 to 3 minutes, tossing, until browned all over.'
  - foods: [pork, veal, not pork shoulder, not veal shank]
    minutes: 15
    step: 'Sear {} in an oiled skillet over medium-high heat for 3 to 4 minutes a side, to 145°F (63°C). Rest for 3 minutes, and slice.'
  - foods: [pork belly]
    minutes: 18
    step: 'Sear {} over medium heat for 5 to 6 minutes a side, until crisp and past 145°F (63°C). Pour off the fat.'
  - foods: [bacon, turkey bacon]
    minutes: 12
    step: 'Fry {} over medium heat for 3 to 4 minutes a side, until crisp. Pour off the fat.'
  - foods: [ham, mortadella, salami, pepperoni, capicola, pastrami, corned beef, bologna, turkey, deli chicken, roast beef, roast pork,
      char siu, luncheon meat, spanish chorizo, canadian bacon]
    minutes: 6
    step: 'Sear {} in a hot skillet for 1 to 2 minutes a side, until the edges brown.'
  - foods: [pulled pork, rotisserie chicken, carnitas, duck confit, meatball, meatloaf]
    minutes: 10
    step: 'Sear {} in an oiled skillet for 5 to 7 minutes, until crisp at the edges and 165°F (74°C) inside.'
  - foods: [sausage]
    minutes: 14
    step: 'Sear {} over medium heat for 5 to 6 minutes a side, to 165°F (74°C).'
  - foods: [chorizo]
    minutes: 10
    step: 'Sear {} over medium heat for 3 to 4 minutes a side, until crisp and 160°F (71°C).'
  - foods: [hot dog, smoked sausage, chinese sausage, sucuk]
    minutes: 14
    step: 'Sear {} over medium heat for about 3 minutes a side, until browned and 165°F (74°C).'
  - foods: [ground beef, ground pork, ground lamb]
    minutes: 12
    step: 'Brown {} in a hot skillet for 7 minutes, breaking it up, to 160°F (71°C).'
  - foods: [ground chicken, ground turkey]
    minutes: 12
    step: 'Brown {} in a hot oiled skillet for 8 minutes, breaking it up, to 165°F (74°C).'
  - foods: [mackerel, trout, sardine]
    minutes: 10
    step: 'Sear {} skin down in a hot oiled skillet for 3 minutes, then turn for 1 more, to 145°F (63°C).'
  - foods: [fish]
    minutes: 12
    step: 'Sear {} in an oiled skillet over medium-high heat for 3 to 4 minutes a side, to 145°F (63°C).'
  - foods: [shellfish]
    minutes: 10
    step: 'Sear {} in a hot oiled skillet for about 2 minutes a side, until firm and opaque, 145°F (63°C).'
  - foods: [shellfish]
    state: cooked
    minutes: 10
    step: 'Toss {} in a hot oiled skillet for 1 minute, only to warm through.'
  - foods: [squid]
    minutes: 10
    step: 'Sear {} in a very hot oiled skillet for 2 minutes, tossing, until opaque and curled.'
  - foods: [tofu, tempeh, seitan]
    minutes: 18
    step: 'Sear {} in an oiled skillet over medium-high heat for 4 minutes a side, until deep golden.'
  - foods: [halloumi, paneer]
    minutes: 8
    step: 'Sear {} in an oiled skillet over medium-high heat for 2 minutes a side, until golden.'
  - foods: [vegetable, broccolini, jackfruit, plantain]
    minutes: 12
    step: 'Sear {} in an oiled skillet over medium-high heat for 6 to 8 minutes, turning, until browned and tender.'
  - foods: [bean, chickpea, lentil, corn]
    minutes: 12
    step: 'Fry {} in an oiled skillet over medium-high heat for 5 minutes, tossing, until hot and browned in spots.'
  - foods: [spinach]
    minutes: 8
    step: 'Wilt {} in a hot oiled skillet for 1 to 2 minutes, and press dry.'
  - foods: [leafy greens]
    minutes: 8
    step: 'Sear {} in a hot oiled skillet for 3 to 5 minutes, turning, until tender and browned in spots.'
  - foods: [eggplant]
    minutes: 16
    step: 'Sear {} in a well-oiled skillet over medium heat for 5 to 6 minutes a side, until browned and silky.'
  - foods: [root vegetable, winter squash, cauliflower, broccoli, cabbage, brussels sprout, leek, fennel]
    minutes: 20
    step: 'Sear {} in an oiled skillet for 4 minutes a side. Add a splash of water, cover, and steam for 5 to 10 minutes, until tender and dry.'
  - foods: [mushroom]
    minutes: 14
    step: 'Sear {} in a hot oiled skillet under a weight for 4 to 5 minutes a side, until cooked through and crisp at the edges.'
  - foods: [fruit, tomato, green onion, radicchio]
    minutes: 6
    step: 'Sear {} in a very hot oiled skillet for about 2 minutes a side, until dark in spots.'

# On a grill or a ridged pan.
grill:
  - foods: [rotisserie chicken]
    minutes: 8
    step: 'Char {} in an oiled grill pan for about 4 minutes, turning, until crisp at the edges and 165°F (74°C) inside.'
  - foods: [shellfish]
    state: cooked
    minutes: 6
    step: 'Char {} in an oiled grill pan for 30 seconds a side, only to mark and warm through.'
  - foods: [poultry]
    minutes: 20
    step: 'Grill {} over medium-high heat for 5 to 6 minutes a side, to 165°F (74°C). Rest for 3 minutes, and slice.'
  - foods: *tender
    minutes: 18
    step: 'Grill {} over high heat for 3 to 4 minutes a side, to 145°F (63°C). Rest for 5 minutes, and slice thinly across the grain.'
  - foods: [skirt steak]
    minutes: 15
    step: 'Grill {} over high heat for about 2 minutes a side, to 145°F (63°C). Rest for 5 minutes, and slice thinly across the grain.'
  - foods: [pork, not pork shoulder]
    minutes: 18
    step: 'Grill {} over medium-high heat for 4 minutes a side, to 145°F (63°C). Rest for 3 minutes, and slice.'
  - foods: [vegetarian sausage]
    minutes: 10
    step: 'Grill {} on oiled bars for 4 minutes a side, to 165°F (74°C).'
  - foods: [sausage]
    minutes: 15
    step: 'Grill {} over medium heat for 5 to 6 minutes a side, to 165°F (74°C).'
  - foods: [chorizo]
    minutes: 10
    step: 'Grill {} in a ridged pan over medium heat for 3 to 4 minutes a side, until crisp and 160°F (71°C).'
  - foods: [hot dog, smoked sausage]
    minutes: 15
    step: 'Grill {} over medium heat for about 3 minutes a side, until marked and 165°F (74°C).'
  - foods: [fish]
    minutes: 15
    step: 'Grill {} on oiled bars over medium-high heat for 3 to 4 minutes a side, to 145°F (63°C).'
  - foods: [shellfish]
    minutes: 12
    step: 'Grill {} over high heat for about 2 minutes a side, until firm and opaque, 145°F (63°C).'
  - foods: [tofu, tempeh, seitan]
    minutes: 20
    step: 'Grill {} on oiled bars for 4 minutes a side, until well marked.'
  - foods: [halloumi, paneer, fruit]
    minutes: 10
    step: 'Grill {} on oiled bars for 2 minutes a side, until well marked.'
  - foods: [vegetable]
    minutes: 18
    step: 'Grill {} over medium-high heat for 3 to 5 minutes a side, until charred and tender.'
  - foods: [root vegetable, winter squash, cauliflower, cabbage]
    minutes: 25
    step: 'Grill {}, covered, over medium heat for 7 to 9 minutes a side, until charred and tender.'

# In the oven.
roast:
  - foods: [rotisserie chicken]
    minutes: 14
    step: 'Spread {} on a tray, and bake at 425°F (220°C) for 8 minutes, until crisp at the edges and 165°F (74°C) inside.'
  - foods: [shellfish]
    state: cooked
    minutes: 10
    step: 'Spread {} on a tray, and bake at 425°F (220°C) for 3 minutes, just until hot through.'
  - foods: [poultry]
    minutes: 28
    step: 'Roast {} at 425°F (220°C) for 16 to 20 minutes, to 165°F (74°C). Rest for 3 minutes, and slice.'
  - foods: [duck breast]
    minutes: 28
    step: 'Lay {} skin down in a cold ovenproof skillet, and render over medium-low heat for 8 minutes. Turn, and roast at 400°F (200°C) for 8 to 10 minutes, to 165°F (74°C). Rest for 5 minutes, and slice.'
  - foods: *tender
    minutes: 25
    step: 'Roast {} at 450°F (230°C) for 10 to 14 minutes, to 145°F (63°C). Rest for 5 minutes, and slice thinly.'
  - foods: [pork, not pork shoulder]
    minutes: 25
    step: 'Roast {} at 450°F (230°C) for 10 to 14 minutes, to 145°F (63°C). Rest for 3 minutes, and slice.'
  - foods: [pork belly]
    minutes: 30
    step: 'Roast {} at 425°F (220°C) for 20 to 25 minutes, turning once, until crisp and past 145°F (63°C).'
  - foods: [bacon]
    minutes: 22
    step: 'Bake {} on a lined tray at 400°F (200°C) for 15 to 18 minutes, until crisp.'
  - foods: [turkey, ham]
    minutes: 12
    step: 'Roast {} in loose folds at 425°F (220°C) for 6 minutes, until hot and browned at the edges.'
  - foods: [sausage]
    minutes: 25
    step: 'Roast {} at 425°F (220°C) for 15 to 20 minutes, to 165°F (74°C).'
  - foods: [fish]
    minutes: 18
    step: 'Roast {} at 425°F (220°C) for 8 to 12 minutes, until it flakes and reaches 145°F (63°C).'
  - foods: [shellfish]
    minutes: 14
    step: 'Roast {} at 425°F (220°C) for 6 to 8 minutes, until firm and opaque, 145°F (63°C).'
  - foods: [vegetable, tofu, tempeh, chickpea, bean, plantain]
    minutes: 30
    step: 'Roast {} at 425°F (220°C) for 20 to 25 minutes, turning once, until browned and tender.'
  - foods: [asparagus, broccolini, broccoli rabe, green bean, tomato, leafy greens, fruit, halloumi, paneer]
    minutes: 18
    step: 'Roast {} at 425°F (220°C) for 10 to 12 minutes, until soft and browned in spots.'

# Coated, and shallow-fried.
fry:
  - foods: [poultry]
    minutes: 25
    step: 'Heat the oil to 350°F (175°C) in a small, deep skillet, and fry {} for 4 to 5 minutes a side, to 165°F (74°C). Drain on a rack.'
  - foods: [pork, veal, steak, not pork shoulder, not veal shank]
    minutes: 22
    step: 'Heat the oil to 350°F (175°C) in a small, deep skillet, and fry {} for 3 to 4 minutes a side, to 145°F (63°C). Rest on a rack for 3 minutes.'
  - foods: [fish]
    minutes: 20
    step: 'Heat the oil to 365°F (185°C) in a small, deep skillet, and fry {} for 3 minutes a side, to 145°F (63°C). Drain on a rack.'
  - foods: [sardine]
    minutes: 18
    step: 'Heat the oil to 365°F (185°C) in a small, deep skillet, and fry {} for 1 to 2 minutes a side, to 145°F (63°C). Drain on a rack.'
  - foods: [shellfish]
    minutes: 18
    step: 'Heat the oil to 365°F (185°C) in a small, deep skillet, and fry {} for 3 to 4 minutes, turning once, to 145°F (63°C). Drain on a rack.'
  - foods: [vegetable, tofu, tempeh]
    minutes: 22
    step: 'Heat the oil to 350°F (175°C) in a small, deep skillet, and fry {} for 3 to 4 minutes a side, until golden and tender. Drain on a rack.'
  - foods: [root vegetable, winter squash, cauliflower]
    minutes: 25
    step: 'Heat the oil to 340°F (170°C) in a small, deep skillet, and fry {} for 5 minutes a side, until golden and tender. Drain on a rack.'
  - foods: [squid, green bean, okra, asparagus]
    minutes: 18
    step: 'Heat the oil to 365°F (185°C) in a small, deep skillet, and fry {} in two batches, for 2 to 3 minutes each, until crisp. Drain on a rack.'
  - foods: [halloumi, paneer]
    minutes: 15
    step: 'Heat the oil to 365°F (185°C) in a small, deep skillet, and fry {} for 90 seconds a side, until golden. Drain on a rack.'

# Ground meat, shaped and seared.
patty:
  - foods: [ground beef, ground pork, ground lamb]
    minutes: 15
    step: 'Shape {} into a thin patty to fit the bread. Sear in a hot skillet for 3 to 4 minutes a side, to 160°F (71°C).'
  - foods: [ground chicken, ground turkey]
    minutes: 16
    step: 'Shape {} into a thin patty to fit the bread. Sear in an oiled skillet for 4 to 5 minutes a side, to 165°F (74°C).'

smash:
  - foods: [ground beef, ground pork, ground lamb]
    minutes: 12
    step: 'Roll {} into a loose ball, and smash it flat in a very hot skillet. Sear for 2 to 3 minutes a side, until crusty and 160°F (71°C).'
  - foods: [ground chicken, ground turkey]
    minutes: 14
    step: 'Roll {} into a loose ball, and smash it flat in a hot oiled skillet. Sear for 3 to 4 minutes a side, until crusty and 165°F (74°C).'

# Slowly, in a covered pot.
braise:
  - foods: [beef, pork, lamb, not steak, not beef tenderloin, not pork tenderloin, not pork loin, not pork chop, not pork cutlet, not lamb chop]
    minutes: 210
    step: 'Cover, and braise {} at 300°F (150°C) for about 3 hours, until it pulls apart, near 200°F (93°C). Shred the meat, boil the juices down to a few spoonfuls, mix, and keep hot.'
  - foods: [poultry]
    minutes: 55
    step: 'Cover, and simmer {} gently for 40 minutes, until tender and past 165°F (74°C). Shred the meat, boil the juices down to a few spoonfuls, mix, and keep hot.'
  - foods: [vegetable, jackfruit, bean, chickpea]
    minutes: 30
    step: 'Cover, and simmer {} for 15 minutes. Uncover, and cook until tender and nearly dry.'

# For a cold filling, from a food that is ready to eat.
pieces:
  - foods: [fish]
    minutes: 1
    step: 'Drain and flake {}.'
  - foods: [crab]
    minutes: 1
    step: 'Drain {} (ready-cooked), and pick over for shell.'
  - foods: [shellfish]
    state: cooked
    minutes: 2
    step: 'Pat {} dry, and cut into bite-size pieces.'
  - foods: [heart of palm, artichoke heart, tofu]
    minutes: 2
    step: 'Drain {}, pat dry, and cut into bite-size pieces.'
  - foods: [rotisserie chicken, canned chicken, deli chicken, turkey]
    minutes: 2
    step: 'Shred {} coarsely.'
  - foods: [beef]
    minutes: 1
    step: 'Cut {} into wide ribbons.'
  - foods: [legume]
    minutes: 1
    step: 'Drain and rinse {} (canned or fully boiled), and crush about half, so that they hold together.'
  - foods: [legume]
    state: cooked
    minutes: 1
    step: 'Drain and rinse {}, and crush about half, so that they hold together.'

# For a food that can't be eaten as bought, when no pattern says how.
usual:
  - foods: [meat]
    minutes: 18
    step: 'Season {} and sear in a little oil over medium-high heat, turning, until browned and 165°F (74°C) inside. Rest for 3 minutes, and slice.'
  - foods: [poultry, quail, pheasant, squab, rabbit]
    minutes: 18
    step: 'Season {} and sear in a little oil over medium-high heat for 5 to 7 minutes a side, to 165°F (74°C). Rest for 5 minutes, and slice.'
  - foods: [chicken thigh, chicken breast]
    minutes: 18
    step: 'Flatten {} (boneless) to an even 1/2 inch, and season. Sear in a little oil over medium-high heat for 5 to 6 minutes a side, to 165°F (74°C). Rest for 3 minutes, and slice.'
  - foods: [chicken tender]
    minutes: 12
    step: 'Season {} and sear in a little oil over medium-high heat for 3 to 4 minutes a side, to 165°F (74°C).'
  - foods: [whole chicken, cornish hen, guinea fowl, chicken leg, chicken wing, duck leg, turkey leg]
    minutes: 75
    step: 'Season {} and roast at 400°F (200°C) for 40 to 70 minutes, to 165°F (74°C) at the bone. Pull off the meat.'
  - foods: [goose, duck]
    minutes: 25
    step: 'Take a boneless breast of {}, score the skin, and season. Sear skin down over medium-low heat for 12 minutes, then turn and cook to 165°F (74°C). Rest for 5 minutes, and slice.'
  - foods: [whole turkey]
    minutes: 210
    step: 'Season {} and roast at 325°F (165°C) for about 15 minutes a pound, to 165°F (74°C) in the thigh. Rest, and slice.'
  - foods: [duck breast]
    minutes: 25
    step: 'Score and season {}. Sear skin down over medium-low heat for 12 minutes, then turn and cook to 165°F (74°C). Rest, and slice.'
  - foods: [breaded chicken, fish stick, fish cake, hash brown, chicken skin]
    minutes: 25
    step: 'Bake {} at 425°F (220°C) for 15 to 20 minutes, turning once, until crisp and 165°F (74°C) inside.'
  - foods: [beef, lamb, veal, pork]
    minutes: 15
    step: 'Season {} and sear in a little oil over high heat for 3 to 5 minutes a side, to 145°F (63°C). Rest for 5 minutes, and slice thinly.'
  - foods: [shaved steak]
    minutes: 6
    step: 'Season {} and sear in a little oil over high heat for 2 to 3 minutes, tossing, until browned all over.'
  - foods: [prime rib, tri-tip, beef round, leg of lamb, rack of lamb, pork loin]
    minutes: 70
    step: 'Season {} and roast at 350°F (175°C) for about 20 minutes a pound, to 145°F (63°C). Rest for 10 minutes, and slice thinly.'
  - foods: [beef chuck, brisket, beef stew meat, short rib, beef shank, beef cheek, oxtail, veal shank, pork shoulder, pork rib, pig's foot, ham hock, lamb shoulder, lamb shank, mutton, goat meat, beef tongue, tripe, chitterling, beef tendon]
    minutes: 210
    step: 'Season and brown {}. Half cover with water, and braise, covered, at 300°F (150°C) for about 3 hours, until very tender. Shred or slice the meat.'
  - foods: [beef bone, veal bone, pork bone, chicken bone, turkey carcass, fish bone, shrimp shell]
    minutes: 90
    step: 'Simmer {} in water for at least an hour, strain, and use only the broth.'
  - foods: [pork belly, salt pork]
    minutes: 18
    step: 'Slice {} 1/4 inch thick, and sear over medium heat for 5 to 6 minutes a side, until crisp and past 145°F (63°C).'
  - foods: [ground meat, ground beef, ground pork, ground lamb, ground veal]
    minutes: 12
    step: 'Season {}, shape into a thin patty, and sear for 3 to 4 minutes a side, to 160°F (71°C).'
  - foods: [beef patty]
    minutes: 10
    step: 'Season {}, and sear in a hot skillet for 3 to 4 minutes a side, to 160°F (71°C).'
  - foods: [ground chicken, ground turkey]
    minutes: 14
    step: 'Season {}, shape into a thin patty, and sear for 4 to 5 minutes a side, to 165°F (74°C).'
  - foods: [bacon, turkey bacon, vegan bacon, vegetarian bacon]
    minutes: 10
    step: 'Fry {} over medium heat for 3 to 4 minutes a side, until crisp. Drain.'
  - foods: [canadian bacon, taylor ham, scrapple]
    minutes: 8
    step: 'Fry {} over medium heat for 3 minutes a side, until browned and 165°F (74°C).'
  - foods: [sausage]
    minutes: 15
    step: 'Brown {} over medium heat for 10 to 12 minutes, turning, to 160°F (71°C). Split lengthwise.'
  - foods: [chicken sausage, turkey sausage, hot dog]
    minutes: 14
    step: 'Brown {} over medium heat for 8 to 12 minutes, turning, to 165°F (74°C).'
  - foods: [chorizo]
    minutes: 10
    step: 'Crumble {} into a skillet, and fry for 7 minutes, until crisp and 160°F (71°C).'
  - foods: *redGame
    minutes: 15
    step: 'Season {} and sear in a little oil over high heat for 3 minutes a side, to 145°F (63°C) if farmed, or on to 165°F (74°C) if wild. Rest for 5 minutes, and slice thinly.'
  - foods: [game, offal]
    minutes: 18
    step: 'Season {} and sear in a little oil over medium-high heat, turning, to 165°F (74°C). Rest for 3 minutes, and slice.'
  - foods: [seafood, fish]
    minutes: 10
    step: 'Season {} and sear in a little oil over medium-high heat for 3 to 4 minutes a side, to 145°F (63°C).'
  - foods: [salt cod]
    minutes: 1460
    step: 'Soak {} in the refrigerator for a day, changing the water three times. Poach for 10 minutes, to 145°F (63°C), and flake.'
  - foods: [shellfish]
    minutes: 8
    step: 'Season {} and sear in a little oil over high heat for 2 to 3 minutes a side, until firm and opaque, 145°F (63°C).'
  - foods: [shrimp]
    minutes: 8
    step: 'Peel, devein and season {}, and sear in a little oil for about 2 minutes a side, until firm and opaque, 145°F (63°C).'
  - foods: [crab cake, soft-shell crab]
    minutes: 12
    step: 'Fry {} in a little oil for 4 minutes a side, until crisp and 165°F (74°C).'
  - foods: [lobster, crawfish, langoustine]
    minutes: 15
    step: 'Boil {} for 5 to 12 minutes, by size, until the flesh is opaque and 145°F (63°C). Shell it.'
  - foods: [clam, mussel, oyster]
    minutes: 12
    step: 'Steam {} for 5 to 9 minutes, until the shells open. Discard any that stay shut, and shell the rest.'
  - foods: [octopus, conch, abalone, snail]
    minutes: 75
    step: 'Simmer {} for about an hour, until tender. Dry, sear for 2 minutes a side, and slice.'
  - foods: [egg]
    minutes: 5
    step: 'Fry {} in a little oil over medium heat for 3 to 4 minutes, until the white and yolk are set, and salt lightly.'
  - foods: [egg white, egg yolk, egg substitute]
    minutes: 5
    step: 'Scramble {} in a little oil over medium-low heat until set, 160°F (71°C).'
  - foods: [tofu, tempeh, seitan]
    minutes: 15
    step: 'Slice {}, pat dry, season, and sear in a little oil for 4 minutes a side, until deep golden.'
  - foods: [silken tofu]
    minutes: 5
    step: 'Drain {} on a towel for 5 minutes, and slice.'
  - foods: [halloumi, paneer]
    minutes: 6
    step: 'Slice {}, and sear in a little oil for 2 minutes a side, until golden.'
  - foods: [meat substitute]
    minutes: 12
    step: 'Brown {} in a little oil for 8 to 10 minutes, turning, to 165°F (74°C).'
  - foods: [textured vegetable protein]
    minutes: 18
    step: 'Soak {} in boiling water for 10 minutes, drain, season, and fry for 5 minutes.'
  - foods: [falafel mix]
    minutes: 25
    step: 'Mix {} with water as its packet says, shape into patties, and fry for 3 minutes a side.'
  - foods: [falafel]
    minutes: 12
    step: 'Bake {} at 400°F (200°C) for 10 minutes, until hot and crisp.'
  - foods: [meatball, turkey meatball, faggot, meatloaf, gyro meat]
    minutes: 12
    step: 'Brown {} in a skillet for 8 to 10 minutes, turning, to 165°F (74°C).'
  - foods: [mung bean, dal, split pea]
    minutes: 60
    step: 'Rinse {}, boil hard for 10 minutes, then simmer for 20 to 45 minutes, until soft. Drain and season.'
  - foods: [bean, chickpea, pigeon pea]
    minutes: 3
    step: 'Drain and rinse {} if canned. If dried, soak overnight, boil hard in fresh water for 10 minutes, and simmer until tender, 1 to 2 hours.'
  - foods: [bean, chickpea, pigeon pea]
    state: dried
    minutes: 3
    step: 'Soak {} overnight. Drain, boil hard in fresh water for 10 minutes, and simmer until tender, 1 to 2 hours. Drain and season.'
  - foods: [refried beans, baked beans, chili beans]
    minutes: 5
    step: 'Warm {} in a small pan.'
  - foods: [edamame]
    minutes: 6
    step: 'Boil {} for 5 minutes, and drain.'
  - foods: [lentil]
    minutes: 28
    step: 'Rinse {}, and boil gently for 15 to 25 minutes, until tender. Drain and season.'
  - foods: [vegetable]
    minutes: 15
    step: 'Trim and slice {}, season, and sauté in a little oil for 8 to 10 minutes, until tender.'
  - foods: [leafy greens, soybean sprout]
    minutes: 10
    step: 'Wash {}, and sauté in a little oil with a pinch of salt for 5 to 8 minutes, until tender. Squeeze dry.'
  - foods: [nettle, fiddlehead]
    minutes: 18
    step: 'Wearing gloves, rinse {}. Boil for 15 minutes, and drain well.'
  - foods: [taro leaf, cassava, taro, malanga, artichoke, cardoon, breadfruit]
    minutes: 55
    step: 'Trim or peel {}, and boil for 45 minutes, until completely tender. Discard the water.'
  - foods: [asparagus, green bean, broccolini, broccoli rabe, shishito, okra]
    minutes: 10
    step: 'Trim {}, and char in a hot oiled skillet for 6 to 8 minutes, until tender. Salt lightly.'
  - foods: [root vegetable, squash, eggplant, brussels sprout]
    minutes: 30
    step: 'Slice {} 1/3 inch thick, toss with oil and salt, and roast at 425°F (220°C) for 20 to 25 minutes, until tender.'
  - foods: [summer squash]
    minutes: 10
    step: 'Slice {}, season, and sear in a little oil for 3 minutes a side.'
  - foods: [mushroom, cremini]
    minutes: 12
    step: 'Slice {}, and sear in a hot oiled skillet for 8 to 10 minutes, until browned and cooked through. Salt lightly.'
  - foods: [morel, chicken of the woods, wood ear]
    minutes: 22
    step: 'Clean and slice {}, and sauté in a little oil for at least 15 minutes, until cooked right through.'
  - foods: [instant potato]
    minutes: 5
    step: 'Stir {} into boiling salted water, as its packet says.'
  - foods: [plantain]
    minutes: 10
    step: 'Peel and slice {}, and fry in a little oil for 3 minutes a side, until golden and soft.'
  - foods: [jackfruit, ackee]
    minutes: 12
    step: 'Use {} from a can: drain, season, and fry in a little oil for 8 minutes.'
  - foods: [rhubarb, cooking apple, quince, elderberry]
    minutes: 35
    step: "Trim {}, discarding any leaves, cores or stalks that aren't eaten. Simmer with a little sugar and water for 15 to 30 minutes, until soft."
  - foods: [candlenut]
    minutes: 15
    step: 'Roast {} at 350°F (175°C) for 15 minutes, and grind.'
  - foods: [grain]
    minutes: 45
    step: 'Simmer {} in salted water until tender, for as long as its packet says, and drain.'
  - foods: [pasta, noodle, korean rice cake, dumpling]
    minutes: 15
    step: 'Boil {} in salted water until cooked through, for as long as its packet says, and drain.'
  - foods: [flour, starch, vital wheat gluten]
    minutes: 12
    step: 'Spread {} on a tray, and bake at 350°F (175°C) for 10 minutes, to 165°F (74°C).'
  - foods: [dough, baking mix]
    minutes: 35
    step: 'Prepare and bake {} as its packet says, until cooked through.'
