seafood: { savory: 2, intensity: 1, texture: tender, aromas: [sea] }
fish: { rich: 1 }
white fish: { rich: 0, savory: 1 }
cod: { cuisines: [british, nordic] }
haddock: { cuisines: [british, nordic] }
catfish: { rich: 1, aromas: [sea, earthy], cuisines: [southern] }
red snapper: { cuisines: [caribbean] }
grouper: { cuisines: [caribbean] }
mahi mahi: { cuisines: [pacific] }
black cod: { rich: 3, intensity: 2, cuisines: [japanese] }
salt cod: { rich: 0, salty: 3, intensity: 2, cuisines: [spanish, caribbean] }
salmon: { rich: 2, intensity: 2 }
smoked salmon: { salty: 2, texture: soft, aromas: [smoky, sea], cuisines: [jewish deli, nordic] }
gravlax: { salty: 2, sweet: 1, texture: soft, aromas: [sea, herbal], cuisines: [nordic] }
arctic char: { rich: 2, intensity: 2 }
smoked trout: { salty: 2, intensity: 2, aromas: [smoky, sea] }
tuna: { salty: 1, intensity: 2 }
tuna steak: { salty: 0, aromas: [sea, meaty], cuisines: [japanese, pacific] }
swordfish: { intensity: 2, aromas: [sea, meaty] }
shark: { intensity: 2, aromas: [sea, meaty] }
yellowtail: { rich: 2, cuisines: [japanese] }
mackerel: { rich: 2, intensity: 3 }
smoked mackerel: { rich: 3, salty: 2, aromas: [smoky, sea], cuisines: [british, nordic] }
bluefish: { rich: 2, intensity: 3 }
sturgeon: { intensity: 2, aromas: [sea, meaty] }
flying fish: { cuisines: [caribbean] }
herring: { rich: 2, intensity: 3, cuisines: [nordic] }
pickled herring: { sour: 2, salty: 2, sweet: 1, aromas: [briny, sea, onion], cuisines: [nordic, jewish deli, eastern european] }
kipper: { rich: 3, salty: 2, aromas: [smoky, sea], cuisines: [british, nordic] }
sardine: { rich: 2, salty: 2, intensity: 3, cuisines: [spanish, italian] }
anchovy: { salty: 3, savory: 3, intensity: 3, aromas: [sea, briny], cuisines: [italian, spanish] }
dried anchovy: { salty: 3, savory: 3, intensity: 3, texture: crisp, cuisines: [korean, southeast asian] }
eel: { rich: 3, intensity: 2, cuisines: [japanese] }
smoked whitefish: { salty: 2, intensity: 2, aromas: [smoky, sea], cuisines: [jewish deli] }
smoked haddock: { rich: 0, salty: 2, intensity: 2, aromas: [smoky, sea], cuisines: [british] }
fish stick: { rich: 2, salty: 1, savory: 1, texture: crisp, aromas: [sea, toasty], cuisines: [british, american] }
fish cake: { salty: 1 }
imitation crab: { rich: 0, salty: 1, sweet: 1, savory: 1 }
bonito flake: { rich: 0, savory: 3, intensity: 2, texture: powder, aromas: [smoky, sea], cuisines: [japanese] }
fish roe: { salty: 3, intensity: 2, texture: juicy, aromas: [sea, briny] }
caviar: { rich: 2, cuisines: [eastern european, french] }
salmon roe: { cuisines: [japanese, nordic] }
bottarga: { savory: 3, intensity: 3, texture: powder, cuisines: [italian] }
shellfish: { sweet: 1 }
dried shrimp: { salty: 2, savory: 3, intensity: 3, texture: chewy, cuisines: [chinese, southeast asian] }
soft-shell crab: { rich: 1, texture: crisp, cuisines: [southern], seasons: [spring, summer] }
crab cake: { rich: 2, salty: 1, intensity: 2, aromas: [sea, toasty], cuisines: [american] }
lobster: { rich: 1, intensity: 2, cuisines: [american], seasons: [summer] }
crawfish: { cuisines: [southern], seasons: [spring] }
clam: { salty: 1, sweet: 0, intensity: 2, aromas: [sea, briny] }
mussel: { salty: 1, sweet: 0, intensity: 2, aromas: [sea, briny] }
oyster: { salty: 1, sweet: 0, intensity: 2, aromas: [sea, briny] }
smoked oyster: { rich: 2, salty: 2, intensity: 3, aromas: [smoky, sea] }
dried scallop: { salty: 2, savory: 3, intensity: 3, texture: chewy, cuisines: [chinese, southeast asian] }
squid: { sweet: 0, savory: 1, texture: chewy }
octopus: { sweet: 0, texture: chewy, cuisines: [spanish, greek] }
conch: { sweet: 0, savory: 1, texture: chewy, cuisines: [caribbean] }
abalone: { sweet: 0, savory: 1, texture: chewy }
snail: { sweet: 0, savory: 1, texture: chewy, aromas: [earthy], cuisines: [french] }
sea urchin: { rich: 2, sweet: 1, intensity: 3, texture: creamy, aromas: [sea, briny], cuisines: [japanese] }
squid ink: { salty: 2, savory: 2, intensity: 2, texture: liquid, aromas: [sea, briny], cuisines: [spanish, italian] }
