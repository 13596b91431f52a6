## History
