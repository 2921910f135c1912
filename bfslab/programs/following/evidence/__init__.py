"""From a witness back to the lines that brought it about. `explaining` chooses the module for each kind."""
