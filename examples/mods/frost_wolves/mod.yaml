id: frost_wolves
version: 1.0.0
title: Frost Wolves
description: Packs of glowing wolves roam the forest, lanterns burn blue, and rolls slide further.
needs: [thornwick]
