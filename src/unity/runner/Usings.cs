global using System;
global using System.Collections;
global using System.Collections.Generic;
global using System.Linq;
global using Footfall;
global using UnityEngine;
global using Object = UnityEngine.Object;
