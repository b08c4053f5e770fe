"""Words to commands, for any hassil grammar. Nothing here knows of chases."""
