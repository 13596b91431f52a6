## Tree
