# Percent by volume. A pair is the American bottling, then the one sold elsewhere.
sweet vermouth: { Martini Rosso: 15, Carpano Antica: 16.5, Antica Formula: 16.5, Carpano Classico: 16, Cinzano Rosso: 15, Dolin Rouge: 16, Cocchi Torino: 16, Cocchi di Torino: 16, Noilly Prat Rouge: 16, Martini Rubino: 18 }
punt e mes: { Punt e Mes: 16 }
dry vermouth: { Noilly Prat: 18, Noilly Prat Extra Dry: 18, Dolin Dry: 17.5, Martini Extra Dry: 15, Carpano Dry: 18 }
blanc vermouth: { Dolin Blanc: 16, Martini Bianco: 15, Cinzano Bianco: 15, Carpano Bianco: 14.9 }
amber vermouth: { Martini Ambrato: 18 }
aperitif wine: { Martini Fiero: 14.9 }
lillet blanc: { Lillet Blanc: 17 }
lillet rose: { Lillet Rose: 17 }
cocchi americano: { Cocchi Americano: 16.5, Cap Corse: 17 }
byrrh: { Byrrh: 18 }
bonal: { Bonal: 16 }
cardamaro: { Cardamaro: 17 }
fino sherry: { Tio Pepe: 15, Lustau Fino: 15 }
manzanilla sherry: { La Gitana: 15 }
amontillado sherry: { Lustau Amontillado: 18.5, Los Arcos: 18.5 }
oloroso sherry: { Lustau Oloroso: 20 }
cream sherry: { Harveys Bristol Cream: 17.5, Lustau East India: 20 }
ginger wine: { Stone's Original: 13.5 }
champagne: { Moet: 12, Veuve Clicquot: 12, Bollinger: 12, Laurent-Perrier: 12, Taittinger: 12.5 }
prosecco: { La Marca: 11, Mionetto: 11 }
cava: { Freixenet: 11.5 }
lager: { Budweiser: [5, 4.5], Bud Light: [4.2, 3.5], Budvar: 5, Corona: [4.6, 4.5], Heineken: 5, Modelo: 4.4, Tecate: 4.5, Miller High Life: 4.6, Miller Lite: 4.2, Coors Light: 4.2, Stella Artois: [5, 4.6], Peroni: 5, Birra Moretti: 4.6, Asahi: 5, Pacifico: 4.4, Red Stripe: 4.7, Pilsner Urquell: 4.4, Estrella Damm: [5.4, 4.6], Carling: 4, Victoria Bitter: 4.9, Pabst Blue Ribbon: 4.7 }
dark lager: { Negra Modelo: 5.4 }
pale ale: { Sierra Nevada: 5.6 }
india pale ale: { Punk IPA: 5.4, Lagunitas: 6.2 }
ale: { London Pride: 4.7 }
brown ale: { Newcastle Brown: 4.7 }
belgian ale: { Duvel: 8.5, Leffe: 6.6 }
stout: { Guinness: 4.2, Guinness Foreign Extra: 7.5 }
wheat beer: { Hoegaarden: 4.9, Blue Moon: 5.4 }
alcohol-free beer: { Beck's Blue: 0.05, Lucky Saint: 0.5, O'Doul's: 0.4, Athletic Brewing: 0.4, Nanny State: 0.5 }
hard cider: { Magners: 4.5, Angry Orchard: 5, Aspall Cyder: 5.5, Thatchers Gold: 4.8 }
hard seltzer: { White Claw: [5, 4.5] }
alcopop: { Smirnoff Ice: [4.5, 4], WKD: 4 }
