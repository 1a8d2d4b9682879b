# What a riff keeps of a sandwich whose title has one of a row's phrases. The first row that fits is taken.
#
#   noun      Its name ends in this: "Smoked Trout Reuben". With `isWhole`, that is all of it while the center stays.
#   build     `griddled` if it has cheese; under a `gratin` of white sauce and cheese; dipped in egg and `fried`; or in three `decks`.
reuben, rachel: { noun: Reuben, isWhole: true, build: griddled }
cubano, cuban, medianoche: { noun: Cubano, isWhole: true, build: griddled }
patty melt: { noun: Patty Melt, isWhole: true, build: griddled }
grilled cheese: { noun: Grilled Cheese, isWhole: true, build: griddled }
melt, panini, toastie: { build: griddled }
croque: { noun: Croque, isWhole: true, build: gratin }
monte cristo: { noun: Monte Cristo, isWhole: true, build: fried }
club: { noun: Club, build: decks }
blt: { noun: BLT, isWhole: true }
muffuletta: { noun: Muffuletta, isWhole: true }
cheesesteak: { noun: Cheesesteak, isWhole: true }
french dip: { noun: French Dip, isWhole: true }
caprese: { noun: Caprese, isWhole: true }
ploughman's: { noun: Ploughman's, isWhole: true }
burger, cheeseburger, hamburger: { noun: Burger }
banh mi: { noun: Banh Mi }
po' boy: { noun: Po' Boy }
gyro: { noun: Gyro, isWhole: true }
sando: { noun: Sando }
hoagie, sub: { noun: Sub }
torta: { noun: Torta }
bao: { noun: Bao }
butty: { noun: Butty }
lobster roll: { noun: Roll }
sloppy joe: { noun: Sloppy Joe, isWhole: true }
egg salad, egg and cress: { noun: Egg Salad, isWhole: true }
caesar wrap: { noun: Caesar Wrap }
jambon-beurre: { noun: Jambon-Beurre, isWhole: true }
cucumber tea sandwich: { noun: Cucumber Sandwich, isWhole: true }
peanut butter and jelly: { noun: PB&J, isWhole: true }
