# Percent by volume. A pair is the American bottling, then the one sold elsewhere.
triple sec: { Cointreau: 40, Combier: 40, DeKuyper Triple Sec: [24, 40], Bols Triple Sec: [21, 38], Luxardo Triplum: 39 }
curacao: { Pierre Ferrand Dry Curacao: 40 }
orange liqueur: { Creole Shrubb: 40, Gran Gala: 40 }
grand marnier: { Grand Marnier: 40 }
mandarin liqueur: { Mandarine Napoleon: 38 }
blood orange liqueur: { Solerno: 40 }
limoncello: { Pallini: 26, Luxardo Limoncello: 27, Villa Massa: 30 }
grapefruit liqueur: { Giffard Pamplemousse: 16 }
bergamot liqueur: { Italicus: 20 }
maraschino liqueur: { Luxardo Maraschino: 32, Maraska: 32 }
cherry liqueur: { Cherry Heering: 24, Heering: 24, Sangue Morlacco: 30 }
apricot liqueur: { Abricot du Roussillon: 25, Luxardo Apricot: 30 }
peach schnapps: { Archers: 18 }
sloe gin: { Gordon's Sloe: 26, Plymouth Sloe: 26, Sipsmith Sloe: 29, Hayman's Sloe: 26 }
black raspberry liqueur: { Chambord: 16.5 }
sour apple liqueur: { Apple Pucker: 15, Sourz: 15 }
pear liqueur: { St. George Spiced Pear: 20, Belle de Brillet: 30 }
melon liqueur: { Midori: 20 }
banana liqueur: { Banane du Bresil: 25, 99 Bananas: 49.5 }
green banana liqueur: { Pisang Ambon: 17 }
passion fruit liqueur: { Passoa: [20, 17], Chinola: 21, Alize: 16 }
lychee liqueur: { Kwai Feh: 20 }
pomegranate liqueur: { Pama: 17 }
tropical fruit liqueur: { Hpnotiq: 17 }
southern comfort: { Southern Comfort: 35 }
coconut liqueur: { Malibu: [21, 18], Malibu Coconut: [21, 18], Malibu Black: 35, Koko Kanu: 37.5, Kalani: 30 }
elderflower liqueur: { St-Germain: 20, St Elder: 20 }
creme de violette: { Creme Yvette: 27.75 }
green chartreuse: { Green Chartreuse: 55 }
yellow chartreuse: { Yellow Chartreuse: [40, 43] }
benedictine: { Benedictine: 40, B&B: 40 }
strega: { Strega: 40 }
galliano: { Galliano: 42.3 }
becherovka: { Becherovka: 38 }
jagermeister: { Jagermeister: 35 }
mastiha: { Skinos: 30 }
pine liqueur: { Zirbenz: 35 }
aloe liqueur: { Chareau: 25 }
peppermint schnapps: { Rumple Minze: 50 }
creme de menthe: { Menthe Pastille: 24 }
sambuca: { Molinari: [42, 40] }
ginger liqueur: { Domaine de Canton: 28, King's Ginger: 29.9, Barrow's Intense: 22 }
allspice dram: { St Elizabeth: 22.5 }
falernum: { Velvet Falernum: 11 }
vanilla liqueur: { Galliano Vanilla: 30 }
licor 43: { Licor 43: 31 }
tuaca: { Tuaca: 35 }
chile liqueur: { Ancho Reyes: 40, Ancho Reyes Verde: 40 }
swedish punsch: { Kronan: 26 }
whiskey liqueur: { Irish Mist: 35, Glayva: 35, Yukon Jack: 50 }
drambuie: { Drambuie: 40 }
cinnamon whiskey: { Fireball: 33, Jack Daniel's Fire: 35, Tennessee Fire: 35 }
honey whiskey: { Jack Daniel's Honey: 35, Tennessee Honey: 35, American Honey: 35.5, Jim Beam Honey: 32.5 }
peanut butter whiskey: { Skrewball: 35 }
honey liqueur: { Barenjager: 35 }
corn liqueur: { Nixta: 30 }
coffee liqueur: { Kahlua: [20, 16], Tia Maria: 20, Mr Black: [25, 23], Borghetti: 25, Patron XO Cafe: 35, Galliano Ristretto: 42.3, St. George NOLA: 25, Cazcabel Coffee: 34 }
amaretto: { Disaronno: 28, Lazzaroni: 24 }
hazelnut liqueur: { Frangelico: 20 }
walnut liqueur: { Nux Alpina: 32, Nocello: 24 }
cream liqueur: { Amarula: 17, Tequila Rose: 15 }
irish cream: { Baileys: 17, Carolans: 17 }
rum cream: { RumChata: [13.75, 15] }
advocaat: { Warninks: 17.2 }
summer cup: { Pimm's: 25, Pimm's No 1: 25 }
bitter aperitif: { Select Aperitivo: 17.5, Luxardo Bitter: 25, Martini Bitter: 28.5, Contratto Bitter: 22 }
cochineal aperitivo: { Bruto Americano: 24 }
campari: { Campari: [24, 25] }
aperol: { Aperol: 11 }
gran classico: { Gran Classico: 28 }
cappelletti: { Cappelletti: 17 }
bitter bianco: { Luxardo Bitter Bianco: 30 }
gentian liqueur: { Suze: [20, 15], Salers: 16, Aveze: 20 }
amaro: { Amaro Lucano: 28, Amaro Abano: 30, Amaro di Angostura: 35, Amaro del Capo: 35, Amaro Sibilla: 34 }
averna: { Averna: 29 }
cynar: { Cynar: 16.5, Cynar 70: 35 }
amaro montenegro: { Amaro Montenegro: 23 }
amaro nonino: { Amaro Nonino: 35 }
ramazzotti: { Ramazzotti: 30 }
amaro meletti: { Amaro Meletti: 32 }
amaro ciociaro: { Amaro CioCiaro: 30 }
alpine amaro: { Braulio: 21 }
rabarbaro: { Sfumato: 20 }
amer picon: { Torani Amer: 39 }
fernet: { Fernet-Branca: 39, Fernet Vallet: 35 }
angostura bitters: { Angostura: 44.7, Angostura bitters: 44.7 }
peychaud's bitters: { Peychaud's: 35, Peychaud's bitters: 35 }
orange bitters: { Regans': 45, Regan's No 6: 45, Angostura Orange: 28, Fee Brothers Orange: 9 }
aromatic bitters: { Fee Brothers Old Fashion: 17.5 }
walnut bitters: { Fee Brothers Black Walnut: 6.4 }
peach bitters: { Fee Brothers Peach: 1.7 }
chocolate bitters: { Fee Brothers Aztec Chocolate: 2.55 }
digestive bitters: { Underberg: 44, Gammel Dansk: 38 }
