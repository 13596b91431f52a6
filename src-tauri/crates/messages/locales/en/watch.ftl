## Watch
