//! Finds and reads the board in a picture of the real game.
