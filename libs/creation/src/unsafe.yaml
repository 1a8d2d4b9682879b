# Not safe to eat as they are, so they are refused as seeds.
foods: [lye, pickling lime, curing salt]
# Their names would offend or look cheap on many a menu, so they never stand in for another food.
onlyIfAsked: [faggot, diet tonic water]
