oil: { rich: 3, intensity: 0, texture: liquid }
olive oil: { intensity: 1, aromas: [green, peppery], cuisines: [italian, greek, spanish] }
peanut oil: { aromas: [nutty] }
sesame oil: { intensity: 3, aromas: [sesame, toasty], cuisines: [chinese, korean, japanese] }
coconut oil: { intensity: 1, aromas: [coconut] }
palm oil: { intensity: 1, aromas: [earthy], cuisines: [african] }
mustard oil: { hot: 1, intensity: 2, aromas: [pungent], cuisines: [indian] }
flaxseed oil: { intensity: 1, aromas: [nutty] }
hemp oil: { intensity: 1, aromas: [nutty] }
pumpkin seed oil: { intensity: 1, aromas: [nutty] }
perilla oil: { intensity: 2, aromas: [nutty, herbal], cuisines: [korean] }
nut oil: { intensity: 1, aromas: [nutty] }
flavored oil: { intensity: 2, aromas: [herbal] }
chile oil: { hot: 2, aromas: [chile], cuisines: [chinese] }
garlic oil: { aromas: [garlic] }
truffle oil: { intensity: 3, aromas: [earthy], cuisines: [italian, french] }
lemon oil: { aromas: [citrus] }
annatto oil: { intensity: 1, aromas: [earthy], cuisines: [caribbean] }
cooking spray: { rich: 1 }
shortening: { rich: 3, intensity: 0, texture: creamy }
cocoa butter: { rich: 3, intensity: 1, texture: creamy, aromas: [chocolate] }
coconut butter: { rich: 3, sweet: 1, intensity: 1, texture: creamy, aromas: [coconut] }
