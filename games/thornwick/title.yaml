# What the menus round a run say in Thornwick's own voice.
texts:
  title.line: "Term has not ended for ninety years.\nThe college will see you now."
  adventurers.heading: Who wakes in the wood?
  end.died: Sent down
  end.won: Term is ended
  end.died_somehow: The Registry records no cause, and regards the matter as closed.
  end.again: Admit another
