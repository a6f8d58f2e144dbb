# `cairn lines` lists these ids.
translations:
  "line:Letter-104d1bd7eb": C'est celle que vous avez brûlée. Elle est encore tiède.
  "line:Letter-2d375ef009": "{0}, le collège de Thornwick a le plaisir de vous offrir une place."
  "line:Letter-423eec3f9b": Vous n'avez pas postulé. Il en a été tenu compte.
  "line:Letter-9182e4d890": Le trimestre a commencé il y a quatre-vingt-dix ans, et finira quand le Chancelier le dira. D'ici là, il n'y aura pas de matin.
  "line:Letter-db0c8f3fc2": Les candidats sont examinés au puits. Aucun n'a encore eu besoin du billet de retour.
  "line:Letter-9e695e18d3": La retourner.
  "line:Letter-72c25dd9bf": Au crayon, de plusieurs mains, l'une sous l'autre.
  "line:Letter-154fd48574": « Tous les chemins ramènent ici. Voyez le trappeur. » « Tuez-le. » « Déjà essayé. Enchaînez le puits. » « Quelqu'un a essayé de lui PARLER »
  "line:Letter-c52a867c0f": La laisser au suivant.
