"""Sound to words and words to sound. Nothing here knows of chases."""
