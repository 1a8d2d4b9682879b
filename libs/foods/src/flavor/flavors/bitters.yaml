bitters: { bitter: 2, intensity: 2, texture: liquid, aromas: [warm spice, herbal] }
aromatic bitters: { aromas: [warm spice] }
boker's bitters: { aromas: [warm spice, citrus, coffee] }
barrel-aged bitters: { aromas: [warm spice, oak, vanilla] }
peychaud's bitters: { aromas: [anise, stone fruit, floral], cuisines: [southern] }
citrus bitters: { aromas: [citrus] }
yuzu bitters: { aromas: [citrus, floral], cuisines: [japanese] }
chocolate bitters: { aromas: [chocolate, warm spice] }
coffee bitters: { aromas: [coffee] }
peach bitters: { aromas: [stone fruit] }
cherry bitters: { aromas: [stone fruit] }
plum bitters: { aromas: [stone fruit] }
apple bitters: { aromas: [orchard fruit], seasons: [autumn] }
cranberry bitters: { aromas: [berry], seasons: [autumn, winter] }
fig bitters: { aromas: [dried fruit], seasons: [autumn] }
rhubarb bitters: { aromas: [berry, vegetal], seasons: [spring] }
celery bitters: { aromas: [vegetal, herbal] }
cucumber bitters: { aromas: [green, melon], seasons: [summer] }
cardamom bitters: { aromas: [warm spice, floral] }
lavender bitters: { aromas: [floral, herbal], seasons: [spring] }
floral bitters: { aromas: [floral], seasons: [spring] }
mint bitters: { aromas: [mint] }
ginger bitters: { aromas: [ginger] }
vanilla bitters: { aromas: [vanilla] }
cinnamon bitters: { aromas: [warm spice], seasons: [autumn, winter] }
licorice bitters: { aromas: [anise] }
maple bitters: { aromas: [caramel], seasons: [autumn] }
tiki bitters: { aromas: [warm spice, ginger], cuisines: [pacific, caribbean] }
allspice bitters: { aromas: [warm spice], cuisines: [caribbean] }
walnut bitters: { aromas: [nutty], seasons: [autumn] }
pecan bitters: { aromas: [nutty], seasons: [autumn] }
almond bitters: { aromas: [nutty] }
chile bitters: { hot: 2, aromas: [chile] }
black pepper bitters: { aromas: [peppery] }
smoked bitters: { aromas: [smoky] }
root beer bitters: { aromas: [vanilla, anise] }
tea bitters: { aromas: [tea] }
wormwood bitters: { bitter: 3, aromas: [herbal] }
hop bitters: { aromas: [piney, citrus] }
olive bitters: { aromas: [briny] }
digestive bitters: { bitter: 3, aromas: [herbal, anise] }
molasses bitters: { aromas: [caramel] }
clove bitters: { aromas: [warm spice], seasons: [autumn, winter] }
coriander bitters: { aromas: [citrus, curry spice] }
pear bitters: { aromas: [orchard fruit], seasons: [autumn] }
pineapple bitters: { aromas: [tropical] }
tincture: { intensity: 2, texture: liquid, aromas: [herbal] }
chile tincture: { hot: 3, aromas: [chile] }
black pepper tincture: { aromas: [peppery] }
cinnamon tincture: { aromas: [warm spice] }
clove tincture: { aromas: [warm spice] }
cardamom tincture: { aromas: [warm spice, floral] }
ginger tincture: { hot: 1, aromas: [ginger] }
vanilla tincture: { aromas: [vanilla] }
lavender tincture: { aromas: [floral, herbal] }
rosemary tincture: { aromas: [piney, herbal] }
sage tincture: { aromas: [herbal, earthy], seasons: [autumn] }
gentian tincture: { bitter: 3, aromas: [earthy] }
cinchona tincture: { bitter: 3, aromas: [earthy] }
allspice tincture: { aromas: [warm spice] }
mace tincture: { aromas: [warm spice] }
chamomile tincture: { aromas: [floral, honey] }
saline solution: { salty: 3, intensity: 1, texture: liquid }
acid solution: { sour: 3, intensity: 1, texture: liquid }
flower water: { intensity: 2, texture: liquid, aromas: [floral], cuisines: [middle eastern] }
orange flower water: { aromas: [floral, citrus], cuisines: [middle eastern, north african] }
rose water: { cuisines: [middle eastern, indian] }
kewra water: { cuisines: [indian] }
lavender water: { aromas: [floral, herbal], cuisines: [french] }
cocktail foamer: { intensity: 0, texture: liquid }
aquafaba: { intensity: 0, texture: liquid }
brine: { sour: 1, salty: 3, intensity: 2, texture: liquid, aromas: [briny] }
onion brine: { sour: 2, salty: 2, aromas: [briny, onion] }
