id: frost_wolves
version: 1.0.0
title: Frost Wolves
description: Packs of glowing wolves roam the forest, and the lantern burns cold.
needs: [thornwick]
