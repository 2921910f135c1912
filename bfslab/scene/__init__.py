"""A trace, put in the few general terms that the player knows. assets/player/types.d.ts has the result."""
