# The critic marks one recipe at a time, and so never tires of these. A guest who meets them in every other recipe does.
# Each is welcome in this share of the draws, and in the rest only where nothing else comes close.
sherry: 0.3
saline solution: 0.6
hot honey: 0.5
golden raisin: 0.3
strawberry jam: 0.25
almond: 0.5
