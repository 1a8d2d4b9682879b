tofu: { rich: 1, savory: 1, intensity: 0, texture: soft, cuisines: [chinese, japanese, korean] }
silken tofu: { texture: creamy }
smoked tofu: { salty: 1, savory: 2, intensity: 2, texture: tender, aromas: [smoky], cuisines: [] }
fried tofu: { rich: 2, intensity: 1, texture: chewy, aromas: [toasty], cuisines: [chinese, vietnamese, japanese] }
tofu skin: { savory: 1, intensity: 1, texture: chewy, aromas: [nutty], cuisines: [chinese, japanese] }
tempeh: { rich: 1, savory: 2, intensity: 1, texture: chewy, aromas: [nutty, earthy, fermented], cuisines: [southeast asian] }
natto: { savory: 3, intensity: 3, texture: soft, aromas: [fermented, pungent], cuisines: [japanese] }
seitan: { salty: 1, savory: 2, intensity: 1, texture: chewy, aromas: [meaty] }
falafel: { rich: 2, salty: 1, savory: 1, intensity: 2, texture: crisp, aromas: [herbal, curry spice, garlic], cuisines: [middle eastern] }
falafel mix: { rich: 2, salty: 1, savory: 1, intensity: 2, texture: crisp, aromas: [herbal, curry spice, garlic], cuisines: [middle eastern] }
textured vegetable protein: { savory: 1, intensity: 0, texture: chewy }
meat substitute: { rich: 1, salty: 1, savory: 2, intensity: 1, texture: tender, aromas: [meaty] }
veggie burger: { aromas: [earthy, vegetal], cuisines: [american] }
black bean burger: { aromas: [earthy, chile], cuisines: [american, mexican] }
vegan burger: { rich: 2, intensity: 2, aromas: [meaty] }
vegetarian sausage: { salty: 2, intensity: 2, aromas: [meaty, herbal] }
soy chorizo: { hot: 2, aromas: [chile, garlic], cuisines: [mexican] }
vegan bacon: { salty: 2, intensity: 2, texture: crisp, aromas: [smoky, meaty] }
vegetarian bacon: { salty: 2, intensity: 2, texture: crisp, aromas: [smoky, meaty] }
mycoprotein: { aromas: [earthy, meaty] }
