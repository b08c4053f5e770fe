"""An offline voice sidekick for tabletop chases."""
