# Not safe to eat as they are, so they are refused as seeds.
foods: [lye, pickling lime, curing salt]
# They would offend or look cheap on many a menu, so they are used only when asked for.
onlyIfAsked: [faggot, diet tonic water, blue curacao]
