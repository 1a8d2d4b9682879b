bias: [7, 5]
