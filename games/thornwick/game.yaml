id: thornwick
