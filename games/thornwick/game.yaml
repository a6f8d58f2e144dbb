id: thornwick
title: Thornwick
level: forest
player: player
