"""From an inventor's class to the contract that every game keeps. None of this is public."""
