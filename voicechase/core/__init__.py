"""What every rule system is made of: creatures, dice, events and moves."""
