# Everyday words for something to leave out that is no one food, or that means more after "no" than it does in a recipe.
# Model-written.
dairy: { words: [dairy products, lactose], foods: [milk] }
gluten: { foods: [vital wheat gluten] }
# Wheat is in much that doesn't name it, such as soy sauce, so all that holds gluten goes with it.
wheat: { foods: [wheat berry, vital wheat gluten] }
rye: { foods: [rye berry] }
maize: { foods: [corn] }
pulses: { foods: [legume] }
soy: { words: [soya], foods: [soybean] }
red meat: { foods: [beef, pork, lamb, goat meat, venison, elk, bison] }
processed meat: { foods: [deli meat, sausage, bacon, ham, pate] }
pickled things: { words: [pickled], foods: [pickle] }
pig: { words: [swine], foods: [pork] }
alliums: { foods: [onion, garlic] }
nightshades: { foods: [tomato, tomatillo, potato, eggplant, bell pepper, chile pepper, paprika] }
salad: { words: [greens], foods: [leafy greens, sprout] }
caffeine: { foods: [coffee, coffee bean, tea, cola, energy drink] }
dark spirits: { words: [brown spirits, brown liquor, dark liquor], foods: [whiskey, brandy, aged rum, gold rum, dark rum, demerara rum, jamaican rum, navy rum, spiced rum, anejo tequila] }
clear spirits: { words: [white spirits], foods: [vodka, gin, white rum, blanco tequila, pisco, cachaca] }
quinine: { foods: [tonic water, tonic syrup, aperitif wine, amaro] }
fizz:
  words: [fizzy, fizzy drinks, bubbles, carbonation]
  foods: [soft drink, sparkling wine, sparkling sake, alcohol-free sparkling wine, beer, alcohol-free beer, hard cider, hard seltzer, alcopop]
sauce:
  words: [condiments]
  foods: [sauce, mayonnaise, ketchup, mustard, hot sauce, chile paste, barbecue sauce, steak sauce, salad dressing, salsa, pesto, chimichurri, gravy,
    tahini sauce, garlic sauce, tzatziki, romesco, peanut sauce, hoisin sauce, tonkatsu sauce, sweet chili sauce, pasta sauce, hollandaise]
