"""Everything before a deal: start screens, house rules, names, links, help and the lesson."""
