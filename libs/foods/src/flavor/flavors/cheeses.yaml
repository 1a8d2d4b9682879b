cheddar: { rich: 3, salty: 2, savory: 2, intensity: 2, texture: soft, aromas: [dairy, nutty], cuisines: [british, american] }
