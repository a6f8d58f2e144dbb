id: firestep
version: 1.0.0
title: Firestep
description: Your dodges leave a trail of embers, and crates burst into flame when they break.
needs: [thornwick]
