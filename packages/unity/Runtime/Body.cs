#nullable enable
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Footfall.Recording
{
    /// <summary>Where a character is, whichever component moves it.</summary>
    sealed class Body
    {
        /// <summary>The least upward part of a normal that is ground: a slope of 45 degrees.</summary>
        const float Upright = 0.7f;

        readonly Transform transform;
        readonly CharacterController? controller;
        readonly Rigidbody? solid;
        readonly Rigidbody2D? flat;
        readonly List<ContactPoint2D> contacts = new List<ContactPoint2D>();
        readonly float feetDrop;
        readonly bool facesSideways;

        public Body(Component owner, bool isLikeRunner)
        {
            transform = owner.transform;
            owner.TryGetComponent(out controller);
            owner.TryGetComponent(out solid);
            owner.TryGetComponent(out flat);
            if (!isLikeRunner) return;
            var outlines = owner.GetComponentsInChildren<Collider2D>().Where(part => !part.isTrigger).ToList();
            var shapes = owner.GetComponentsInChildren<Collider>().Where(part => !part.isTrigger);
            var bottoms = shapes.Select(part => part.bounds.min.y).Concat(outlines.Select(part => part.bounds.min.y));
            feetDrop = controller != null
                ? (controller.height / 2 - controller.center.y) * transform.lossyScale.y + controller.skinWidth
                : transform.position.y - bottoms.DefaultIfEmpty(transform.position.y).Min();
            facesSideways = outlines.Count > 0;
        }

        public Vector3 Position => Pivot + Vector3.down * feetDrop;

        public float Yaw => !facesSideways ? transform.eulerAngles.y
            : transform.TransformVector(Vector3.right).x < 0 ? 270 : 90;

        /// <summary>Null if the component cannot say. footfall then goes by the motion.</summary>
        public bool? IsGrounded
        {
            get
            {
                if (controller != null) return controller.isGrounded;
                if (flat == null || flat.bodyType != RigidbodyType2D.Dynamic) return null;
                flat.GetContacts(contacts);
                return contacts.Exists(contact => contact.enabled && contact.normal.y > Upright);
            }
        }

        /// <summary>A rigidbody's own, since its Transform may be interpolated.</summary>
        Vector3 Pivot => controller != null ? transform.position
            : solid != null ? solid.position
            : flat != null ? (Vector3)flat.position
            : transform.position;
    }
}
