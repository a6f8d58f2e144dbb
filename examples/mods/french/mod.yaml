id: french
version: 1.0.0
title: French
description: The title screen, the HUD and the letter at the camp, in French. What it leaves out stays in English.
needs: [thornwick]
