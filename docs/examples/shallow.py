tuples = [(0, 0), (0, 0)]
copy_of_tuples = tuples[:]
tuples[0] = (1, 5)  # a tuple cannot change, so the slot gets a new one
print("copy of tuples:", copy_of_tuples)

lists = [[0, 0], [0, 0]]
copy_of_lists = lists[:]
lists[0][1] = 5  # both outer lists hold this same inner list
print("copy of lists: ", copy_of_lists)
