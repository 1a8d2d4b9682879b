# Not safe to eat as they are, so they are refused as seeds.
foods: [lye, pickling lime, curing salt]
