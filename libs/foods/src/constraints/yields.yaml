# What anyone who has a food, or a kind of it, can make of it in a minute or two.
lemon: [lemon juice, lemon peel]
lime: [lime juice, lime peel]
orange: [orange juice, orange peel]
grapefruit: [grapefruit juice, grapefruit peel]
egg: [egg white, egg yolk, hard-boiled egg]
sugar: [simple syrup, rich simple syrup]
honey: [honey syrup]
